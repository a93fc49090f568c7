import { useAtom } from 'jotai';
import { useMemo } from 'react';
import { type Account, useAccount } from '../api/account.ts';
import { useSetup } from '../api/setup.ts';
import { type BuyerDraft, emptyDraft, fullNameOf } from './buyer-draft.ts';
import { firstCountry } from './countries.ts';
import { countryOf, type TypedPhone, youthPhoneText } from './phone-text.ts';
import { sessionAtom } from './session-atom.ts';

const typedAtom = sessionAtom<Partial<BuyerDraft>>('parterre.buyer', {});

/** What the buyer has typed, over what their account says of them. */
export function useBuyerDraft(): [BuyerDraft, (change: Partial<BuyerDraft>) => void] {
  const [typed, setTyped] = useAtom(typedAtom);
  const { phoneInput } = useSetup();
  const account = useAccount();
  const country = useMemo(() => firstCountry(phoneInput), [phoneInput]);
  return [
    { ...emptyDraft(country), ...(account && draftOf(account, country)), ...typed },
    (change) => setTyped({ ...typed, ...change }),
  ];
}

function draftOf({ email, profile }: Account, country: TypedPhone['country']): Partial<BuyerDraft> {
  const { lastname, firstname, middlename, phone } = profile;
  return {
    email,
    fio: fullNameOf(profile),
    surname: lastname,
    name: firstname,
    patronymic: middlename ?? '',
    hasPatronymic: middlename !== null,
    phone: { text: phone, country: countryOf({ text: phone, country }, {}) },
    youthPhone: youthPhoneText(phone),
  };
}
