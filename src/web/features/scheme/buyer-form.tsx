import type { ComponentProps, ReactNode, SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { type Buyer, BUYER_MAX_LENGTH } from '../../../contract/buyer.ts';
import { inLanguage } from '../../i18n/address.ts';
import { Checkbox, TextField } from '../../ui/field.tsx';
import { RuleLinks } from '../../ui/rule-links.tsx';
import { type BuyerDraft, consentsGiven, type DraftProblems } from './buyer-draft.ts';
import styles from './checkout.module.css';
import type { SeatedEvent } from './event.ts';

interface Props {
  readonly event: SeatedEvent;
  readonly draft: BuyerDraft;
  readonly problems: DraftProblems;
  readonly onChange: (draft: BuyerDraft) => void;
}

const refuse = (event: SyntheticEvent): void => event.preventDefault();

export function BuyerForm({ event, draft, problems, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const given = consentsGiven(draft, event);

  function bind(name: keyof Buyer | 'repeatedEmail'): ComponentProps<typeof TextField> {
    const problem = problems[name];
    return {
      name,
      label: t(name === 'repeatedEmail' ? 'form.repeat-email' : `form.${name}`),
      value: draft[name],
      required: true,
      spellCheck: false,
      problem: problem && t(`form.${problem}`),
      onChange: ({ target }) => onChange({ ...draft, [name]: target.value }),
    };
  }

  function setConsent(id: number, checked: boolean): void {
    const ids = checked ? [...given, id] : given.filter((other) => other !== id);
    onChange({ ...draft, consents: { ...draft.consents, [event.id]: ids } });
  }

  // Not type="email", which would rewrite a Cyrillic domain as Punycode while it is typed.
  const email = { inputMode: 'email', autoCapitalize: 'none' } as const;

  return (
    <>
      <div className={styles.fields}>
        <div className={styles.caption}>
          <h3>{t('form.buyer')}</h3>
          <small>{t('form.all-required')}</small>
        </div>
        <TextField {...bind('fio')} autoComplete="name" maxLength={BUYER_MAX_LENGTH.fio} />
        <TextField {...bind('phone')} autoComplete="tel" type="tel" />
        <TextField {...bind('email')} {...email} autoComplete="email" />
        {event.repeatsEmail && (
          <TextField
            {...bind('repeatedEmail')}
            {...email}
            autoComplete="off"
            onPaste={refuse}
            onCopy={refuse}
            onDrop={refuse}
          />
        )}
      </div>
      <div className={styles.fields}>
        {event.consents.map(({ id, text, address, required }) => (
          <Checkbox
            key={id}
            label={text}
            required={required}
            checked={given.includes(id)}
            problem={
              problems.missingConsents?.includes(id) ? t('form.required-consent') : undefined
            }
            onChange={({ target }) => setConsent(id, target.checked)}
          >
            {address && (
              <a href={inLanguage(address)} target="_blank" rel="noreferrer">
                {t('form.read')}
                <span className="visually-hidden">: {text}</span>
              </a>
            )}
          </Checkbox>
        ))}
        {event.consents.some(({ address }) => !address) && <RuleLinks target="_blank" />}
      </div>
    </>
  );
}
