import { t } from 'i18next';
import { atom, getDefaultStore, useAtomValue } from 'jotai';
import useSWR, { mutate } from 'swr';
import { clientInfoCall, logoutCall, type Profile } from '../../contract/account.ts';
import type { AnswerOf } from '../../contract/call.ts';
import { LANGUAGES } from '../../contract/languages.ts';
import type { Money } from '../../contract/money.ts';
import { currentLanguage, useLanguage } from '../i18n/language.ts';
import { tellOfFailure } from '../ui/notices.ts';
import { call } from './call.ts';
import { useSetup } from './setup.ts';
import { readStored, writeStored } from './storage.ts';

export interface Account {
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

const KEY = 'parterre.signed-in';
const isMarked = (): boolean => readStored('localStorage', KEY) === '1';

/** Only spares anonymous visitors a call: the server knows who is signed in. */
const markedAtom = atom(isMarked());

// The e-mailed link opens in another tab, and this one should notice.
markedAtom.onMount = (setMarked) => {
  const follow = ({ key }: StorageEvent): unknown => key === KEY && setMarked(isMarked());
  addEventListener('storage', follow);
  return () => removeEventListener('storage', follow);
};

function mark(signedIn: boolean): void {
  writeStored('localStorage', KEY, signedIn ? '1' : '');
  getDefaultStore().set(markedAtom, signedIn);
}

function toAccount({ client, subscriptions }: ClientInfo): Account | null {
  if (!client) return null;
  const { email, cardCode, bonuses, lastname, firstname, middlename, phone } = client;
  return {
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

async function readAccount(): Promise<Account | null> {
  const account = toAccount(await call(clientInfoCall, { lang: currentLanguage() }));
  if (!account) mark(false);
  return account;
}

const keyOf = (language = currentLanguage()): string => `${clientInfoCall.path}#${language}`;

/** Asks again whenever a screen that uses it opens, so balances follow what was just spent. */
export function useAccountReading(): AccountReading {
  const key = keyOf(useLanguage());
  const { hasAccounts } = useSetup();
  const asks = useAtomValue(markedAtom) && hasAccounts;
  const { data, error } = useSWR(asks ? key : null, readAccount, {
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
  // What is kept in other languages may be of another customer.
  await Promise.all(
    LANGUAGES.map((language) => mutate(keyOf(language), toAccount(answer), { revalidate: false })),
  );
  mark(answer.client !== null);
}

export function signOut(): void {
  call(logoutCall, { lang: currentLanguage() }).then(
    (answer) => acceptAccount({ ...answer, client: null, subscriptions: [] }),
    (error: unknown) => tellOfFailure(error, signOut, t('account.error')),
  );
}
