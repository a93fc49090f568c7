import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { missingConsents } from '../../contract/buyer-consents.ts';
import { inLanguage } from '../i18n/address.ts';
import { Checkbox } from '../ui/field.tsx';
import { RuleLinks } from '../ui/rule-links.tsx';
import styles from './checkout.module.css';
import type { Consent } from './event.ts';

interface Props {
  readonly consents: readonly Consent[];
  readonly given: readonly number[];
  readonly showsProblems: boolean;
  readonly onChange: (given: readonly number[]) => void;
}

export const consentsToWire = (
  consents: readonly Consent[],
  given: readonly number[],
): { id: number; checked: boolean }[] =>
  consents.map(({ id }) => ({ id, checked: given.includes(id) }));

export function ConsentList({ consents, given, showsProblems, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const missing = showsProblems ? missingConsents(consents, given) : [];
  return (
    <div className={styles.fields}>
      {consents.map(({ id, text, address, required }) => (
        <Checkbox
          key={id}
          label={text}
          required={required}
          checked={given.includes(id)}
          problem={missing.includes(id) ? t('form.required-consent') : undefined}
          onChange={({ target }) =>
            onChange(target.checked ? [...given, id] : given.filter((other) => other !== id))
          }
        >
          {address && (
            <a href={inLanguage(address)} target="_blank" rel="noreferrer">
              {t('form.read')}
              <span className="visually-hidden">: {text}</span>
            </a>
          )}
        </Checkbox>
      ))}
      {consents.some(({ address }) => !address) && <RuleLinks target="_blank" />}
    </div>
  );
}
