import { t } from 'i18next';
import { atom, getDefaultStore, useAtomValue } from 'jotai';
import useSWR, { mutate } from 'swr';
import { clientInfoCall, logoutCall, type Profile } from '../../contract/account.ts';
import type { AnswerOf } from '../../contract/call.ts';
import { LANGUAGES } from '../../contract/languages.ts';
import type { Money } from '../../contract/money.ts';
import { currentLanguage, useLanguage } from '../i18n/language.ts';
import { tell, tellOfFailure } from '../ui/notices.ts';
import { call } from './call.ts';
import { useSetup } from './setup.ts';
import { readStored, writeStored } from './storage.ts';

export interface Account {
  readonly id: number;
  readonly hashId: string;
  readonly email: string;
  /** Its texts are empty until the customer gives them. */
  readonly profile: Profile;
  readonly cardCode: string;
  readonly bonuses: Money;
  readonly subscriptions: readonly Subscription[];
}

export interface Subscription {
  readonly id: number;
  readonly title: string;
  readonly visitsLeft: number;
  /** The events that it admits to. */
  readonly events: readonly {
    readonly hash: string;
    readonly title: string;
    readonly seated: boolean;
  }[];
}

export interface AccountReading {
  /** Null when nobody is signed in, and undefined until that is known. */
  readonly account: Account | null | undefined;
  readonly error: unknown;
}

type ClientInfo = AnswerOf<typeof clientInfoCall>;

const KEY = 'parterre.session';
const storedSession = (): string => readStored('localStorage', KEY) ?? '';

/** The session's id, or empty for an anonymous visitor. */
const sessionIdAtom = atom(storedSession());
const currentSession = (): string => getDefaultStore().get(sessionIdAtom);

// The e-mailed link opens in another tab, and this one should notice.
sessionIdAtom.onMount = (setSession) => {
  const follow = ({ key }: StorageEvent): unknown => key === KEY && setSession(storedSession());
  addEventListener('storage', follow);
  return () => removeEventListener('storage', follow);
};

function keepSession(sessionId: string): void {
  writeStored('localStorage', KEY, sessionId);
  getDefaultStore().set(sessionIdAtom, sessionId);
}

function toAccount({ client, subscriptions }: ClientInfo): Account | null {
  if (!client) return null;
  const { id, hashId, email, cardCode, bonuses, lastname, firstname, middlename, phone } = client;
  return {
    id,
    hashId,
    email,
    cardCode,
    bonuses,
    profile: { lastname, firstname, middlename, phone },
    subscriptions: subscriptions.map(({ subscrit_id, action, quant, events }) => ({
      id: subscrit_id,
      title: action,
      visitsLeft: quant,
      events: events.map((event) => ({
        hash: event.hash_id,
        title: event.action,
        seated: event.useseatsvg === 1,
      })),
    })),
  };
}

/** The session that the buyer asked to end, so that its end is no news to them. */
let leaving: string | undefined;

async function readAccount(sessionId: string): Promise<Account | null> {
  const answer = await call(clientInfoCall, { lang: currentLanguage(), sessionId });
  if (!answer.client && sessionId === currentSession() && sessionId !== leaving) {
    keepSession('');
    const { errorMsg: text, errorCode: code } = answer;
    tell({ kind: 'warning', heading: t('account.error'), text, code });
  }
  return toAccount(answer);
}

const keyOf = (sessionId = currentSession(), language = currentLanguage()): string =>
  `${clientInfoCall.path}#${sessionId}/${language}`;

/** Asks again whenever a screen that uses it opens, so balances follow what was just spent. */
export function useAccountReading(): AccountReading {
  const sessionId = useAtomValue(sessionIdAtom);
  const key = keyOf(sessionId, useLanguage());
  const { hasAccounts } = useSetup();
  const asks = sessionId !== '' && hasAccounts;
  const { data, error } = useSWR(asks ? key : null, () => readAccount(sessionId), {
    keepPreviousData: true,
    dedupingInterval: 0,
  });
  return asks ? { account: data, error } : { account: null, error: undefined };
}

/** Whoever is signed in. */
export const useAccount = (): Account | undefined => useAccountReading().account ?? undefined;

/** For after something was spent or earned. */
export const refreshAccount = (): Promise<unknown> => mutate(keyOf());

/** Takes the answer of a call that signed the visitor in or changed their account. */
export async function acceptAccount(answer: ClientInfo): Promise<void> {
  const sessionId = answer.sessionId ?? '';
  await Promise.all(
    LANGUAGES.map((language) =>
      mutate(keyOf(sessionId, language), toAccount(answer), { revalidate: false }),
    ),
  );
  keepSession(sessionId);
}

export function signOut(): void {
  leaving = currentSession();
  call(logoutCall, { lang: currentLanguage(), sessionId: leaving }).then(
    () => keepSession(''),
    (error: unknown) => {
      leaving = undefined;
      tellOfFailure(error, signOut, t('account.error'));
    },
  );
}
