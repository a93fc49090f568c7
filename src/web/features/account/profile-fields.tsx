import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Profile } from '../../../contract/account.ts';
import { checkProfile, NAME_MAX_LENGTH } from '../../../contract/profile.ts';
import { useSetup } from '../../api/setup.ts';
import { firstCountry } from '../../checkout/countries.ts';
import { PhoneField } from '../../checkout/phone-field.tsx';
import { countryOf, formatted, numberOf, type TypedPhone } from '../../checkout/phone-text.ts';
import { Checkbox, TextField } from '../../ui/field.tsx';
import type { Explain } from './account-form.tsx';

const NAMES = [
  ['lastname', 'family-name'],
  ['firstname', 'given-name'],
  ['middlename', 'additional-name'],
] as const;

interface ProfileFieldsProps {
  readonly profile: Profile;
  readonly change: (profile: Profile) => void;
  readonly explain: Explain;
}

export function ProfileFields({ profile, change, explain }: ProfileFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { phoneInput } = useSetup();
  const [phone, setPhone] = useState((): TypedPhone => {
    const saved = { text: profile.phone, country: firstCountry(phoneInput) };
    return { text: formatted(saved, phoneInput), country: countryOf(saved, phoneInput) };
  });
  const problems = checkProfile(profile, phoneInput);
  return (
    <>
      {NAMES.map(([name, autoComplete]) => (
        <TextField
          key={name}
          label={t(`account.${name}`)}
          autoComplete={autoComplete}
          maxLength={NAME_MAX_LENGTH}
          required
          disabled={profile[name] === null}
          value={profile[name] ?? ''}
          problem={explain(problems[name])}
          onChange={({ target }) => change({ ...profile, [name]: target.value })}
        />
      ))}
      <Checkbox
        label={t('account.no-middlename')}
        checked={profile.middlename === null}
        onChange={({ target }) => change({ ...profile, middlename: target.checked ? null : '' })}
      />
      <PhoneField
        phone={phone}
        problem={explain(problems.phone)}
        onChange={(typed) => {
          setPhone(typed);
          change({ ...profile, phone: numberOf(typed) });
        }}
      />
    </>
  );
}
