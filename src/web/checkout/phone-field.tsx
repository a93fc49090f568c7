import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetup } from '../api/setup.ts';
import { TextField } from '../ui/field.tsx';
import { CountryPicker } from './country-picker.tsx';
import styles from './phone-field.module.css';
import { allowedText, countryOf, formatted, inCountry, type TypedPhone } from './phone-text.ts';
import { retype } from '../ui/retype.ts';

interface Props {
  readonly phone: TypedPhone;
  readonly problem: string | undefined;
  readonly onChange: (phone: TypedPhone) => void;
}

export function PhoneField({ phone, problem, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const { phoneInput } = useSetup();
  const input = useRef<HTMLInputElement>(null);

  function change({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    const typed = { ...phone, text: retype(target, (text) => allowedText(text, phoneInput)) };
    // A number that is being corrected is formatted when the buyer leaves it.
    const isDeletion = (nativeEvent as Partial<InputEvent>).inputType?.startsWith('delete');
    const isCorrection = isDeletion || target.selectionEnd !== typed.text.length;
    onChange({
      text: isCorrection ? typed.text : formatted(typed, phoneInput),
      country: countryOf(typed, phoneInput),
    });
  }

  return (
    <div className={styles.phone}>
      <CountryPicker
        chosen={phone.country}
        onChoose={(country) => onChange(inCountry(phone.text, country))}
        onDone={() => input.current?.focus()}
      />
      <TextField
        ref={input}
        label={t('form.phone')}
        name="phone"
        type="tel"
        autoComplete="tel"
        required
        value={phone.text}
        problem={problem}
        onChange={change}
        onBlur={() => onChange({ ...phone, text: formatted(phone, phoneInput) })}
      />
    </div>
  );
}
