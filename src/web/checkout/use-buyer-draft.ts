import { useAtom } from 'jotai';
import { useMemo } from 'react';
import { useAccount } from '../api/account.ts';
import { useSetup } from '../api/setup.ts';
import { type BuyerDraft, emptyDraft } from './buyer-draft.ts';
import { firstCountry } from './countries.ts';
import { sessionAtom } from './session-atom.ts';

const typedAtom = sessionAtom<Partial<BuyerDraft>>('parterre.buyer', {});

/** What the buyer has typed, over what their account says of them. */
export function useBuyerDraft(): [BuyerDraft, (change: Partial<BuyerDraft>) => void] {
  const [typed, setTyped] = useAtom(typedAtom);
  const { phoneInput } = useSetup();
  const account = useAccount();
  const country = useMemo(() => {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    return firstCountry(phoneInput, { timeZone, languages: navigator.languages });
  }, [phoneInput]);
  const known = account && { email: account.email };
  return [
    { ...emptyDraft(country), ...known, ...typed },
    (change) => setTyped({ ...typed, ...change }),
  ];
}
