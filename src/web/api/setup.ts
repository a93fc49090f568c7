import { createContext, use } from 'react';
import type { AnswerOf } from '../../contract/call.ts';
import type { Language } from '../../contract/languages.ts';
import type { Currency } from '../../contract/money.ts';
import type { PhoneInput } from '../../contract/phone-input.ts';
import { setupCall } from '../../contract/setup.ts';
import { useLanguage } from '../i18n/language.ts';
import { type Reading, useAnswer } from './use-answer.ts';

/** A null text is one that the shop has not worded for itself. */
export interface Setup {
  readonly name: string;
  readonly version: string;
  readonly currency: Currency;
  readonly languages: readonly Language[];
  readonly demo: boolean;
  readonly hasMailbox: boolean;
  readonly isIntegration: boolean;
  /** Tickets for several events share one cart and become one order. */
  readonly cartMode: boolean;
  readonly hasAccounts: boolean;
  readonly allowsReturns: boolean;

  readonly showsHeader: boolean;
  readonly showsFooter: boolean;
  readonly showsScrollTop: boolean;
  readonly showsBackLink: boolean;
  readonly backLinkText: string | null;
  readonly logo: Logo | null;
  readonly footerLogo: Logo | null;
  readonly footerLinks: readonly { readonly name: string; readonly url: string }[];
  readonly rules: readonly Rule[];
  readonly hasContacts: boolean;
  readonly contacts: string | null;
  readonly requisites: string | null;

  readonly asksName: boolean;
  readonly asksPhone: boolean;
  readonly phoneInput: PhoneInput;
  /** A time says how many tickets are left once they are fewer than this. */
  readonly showCountBelow: number;
  readonly captcha: {
    readonly picture: boolean;
    readonly mail: boolean;
    readonly recaptcha?: { readonly siteKey: string; readonly script: string };
  };
  readonly offersTitle: string | null;
  readonly offersButton: string | null;

  readonly showsYouthCardBadges: boolean;
}

export interface Logo {
  readonly image: string;
  readonly width: number | null;
  readonly link: string | null;
}

export interface Rule {
  readonly title: string;
  readonly address: string;
  /** Null for a rule that is published elsewhere. */
  readonly text: string | null;
}

type Wire = AnswerOf<typeof setupCall>;

const toLogo = (image: string | null, width: number | null, link: string | null): Logo | null =>
  image === null ? null : { image, width, link };

const toSetup = ({ app, db, recaptcha, ...wire }: Wire): Setup => ({
  name: app.name,
  version: app.version,
  currency: app.currency,
  languages: db.languages,
  demo: wire.demo,
  hasMailbox: wire.mailbox,
  isIntegration: wire.is_integration === 1,
  cartMode: app.cart === 1,
  hasAccounts: app.lk === 1,
  allowsReturns: app.order_return === 1,

  showsHeader: app.header === 1,
  showsFooter: app.footer === 1,
  showsScrollTop: app.scroll_top === 1,
  showsBackLink: db.returntoafishabutton === 1,
  backLinkText: db.returntoafishaname,
  logo: toLogo(app.logo, app.logo_width, app.url_logo),
  footerLogo: toLogo(app.logo_footer, app.logo_footer_width, app.url_footer_logo),
  footerLinks: app.url_footer_links,
  rules: wire.rules.map((rule) => ({
    title: rule.infname,
    address: rule.url ?? `/rules/${rule.slug}`,
    text: rule.filebody,
  })),
  hasContacts: (db.info_contact ?? db.info_client) !== null,
  contacts: db.info_contact,
  requisites: db.info_client,

  asksName: wire.showfio === 1,
  asksPhone: wire.showphone === 1,
  phoneInput: wire.phone_input,
  showCountBelow: wire.price_limit,
  captcha: {
    picture: wire.captcha.enabled,
    mail: wire.captcha.mail,
    recaptcha: recaptcha.enabled
      ? { siteKey: recaptcha.sitekey, script: recaptcha.script }
      : undefined,
  },
  offersTitle: db.topingname,
  offersButton: db.topingbuttonname,

  showsYouthCardBadges: db.showproculture === 1,
});

export function useSetupReading(): Reading<Setup> {
  return useAnswer(setupCall, { lang: useLanguage() }, toSetup, { revalidateOnFocus: false });
}

export const SetupContext = createContext<Setup | null>(null);

/** The app shows no screen before the setup has come. */
export const useSetup = (): Setup => use(SetupContext)!;
