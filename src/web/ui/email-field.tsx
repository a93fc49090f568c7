import type { ChangeEvent, ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { inEnglishLayout } from '../../contract/buyer-email.ts';
import { TextField } from './field.tsx';
import { retype } from './retype.ts';

interface Props extends Partial<Omit<ComponentProps<typeof TextField>, 'onChange'>> {
  /** Left out in a form that reads its fields when it is sent. */
  readonly onChange?: (email: string) => void;
}

/** Only keystrokes are corrected: a pasted address may really be at a Cyrillic domain. */
function correctedEmail({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): string {
  const isTyped = (nativeEvent as Partial<InputEvent>).inputType?.endsWith('Text');
  return isTyped ? retype(target, inEnglishLayout) : target.value;
}

/** Not of type "email", which would rewrite a Cyrillic domain as Punycode. */
export function EmailField({ onChange, ...field }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      label={t('form.email')}
      inputMode="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...field}
      onChange={(event) => {
        const email = correctedEmail(event);
        onChange?.(email);
      }}
    />
  );
}
