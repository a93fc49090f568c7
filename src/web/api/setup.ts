import { createContext, use } from 'react';
import type { AnswerOf } from '../../contract/call.ts';
import type { Language } from '../../contract/languages.ts';
import type { Currency } from '../../contract/money.ts';
import { setupCall } from '../../contract/setup.ts';
import { useLanguage } from '../i18n/language.ts';
import { type Reading, useAnswer } from './use-answer.ts';

export interface Setup {
  readonly name: string;
  readonly currency: Currency;
  readonly languages: readonly Language[];
  readonly showsHeader: boolean;
  readonly showsFooter: boolean;
  readonly showsCart: boolean;
  readonly rules: readonly Rule[];
  readonly demo: boolean;
}

export interface Rule {
  readonly title: string;
  /** A rule that has only a text gets a page by its number. */
  readonly address: string;
  readonly text: string | null;
}

const toSetup = ({ app, db, rules, demo }: AnswerOf<typeof setupCall>): Setup => ({
  name: app.name,
  currency: app.currency,
  languages: db.languages,
  showsHeader: app.header === 1,
  showsFooter: app.footer === 1,
  showsCart: app.cart === 1,
  rules: rules.map((rule, i) => ({
    title: rule.infname,
    address: rule.url ?? `/rules/${i + 1}`,
    text: rule.filebody,
  })),
  demo,
});

export function useSetupReading(): Reading<Setup> {
  return useAnswer(setupCall, { lang: useLanguage() }, toSetup, { revalidateOnFocus: false });
}

export const SetupContext = createContext<Setup | null>(null);

/** The app shows no screen before the setup has come. */
export const useSetup = (): Setup => use(SetupContext)!;
