import type { ComponentProps, ReactNode, SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { BUYER_MAX_LENGTH, YOUTH_NAME_MAX_LENGTH } from '../../contract/buyer.ts';
import { EmailField } from '../ui/email-field.tsx';
import { Checkbox, TextField } from '../ui/field.tsx';
import {
  type BuyerDraft,
  type DraftProblems,
  type FormRules,
  youthNameParts,
} from './buyer-draft.ts';
import styles from './checkout.module.css';
import { PhoneField } from './phone-field.tsx';
import { youthPhoneText } from './phone-text.ts';
import { retype } from '../ui/retype.ts';

interface Props {
  readonly rules: FormRules;
  readonly draft: BuyerDraft;
  readonly problems: DraftProblems;
  readonly onChange: (change: Partial<BuyerDraft>) => void;
}

type TextName = Exclude<keyof DraftProblems, 'phone'>;
type FieldProps = Omit<ComponentProps<typeof TextField>, 'label'>;

const NAME_PURPOSES = {
  surname: 'family-name',
  name: 'given-name',
  patronymic: 'additional-name',
} as const;

const refuse = (event: SyntheticEvent): void => event.preventDefault();

export function BuyerFields({ rules, draft, problems, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const problemOf = (name: keyof DraftProblems): string | undefined =>
    problems[name] && t(`form.${problems[name]}`);

  const text = (name: TextName): FieldProps => ({
    name,
    value: draft[name],
    required: true,
    spellCheck: false,
    problem: problemOf(name),
    onChange: ({ target }) => onChange({ [name]: target.value }),
  });

  const email = (name: 'email' | 'repeatedEmail'): ComponentProps<typeof EmailField> => ({
    ...text(name),
    onChange: (typed) => onChange({ [name]: typed }),
  });

  const youthFields = (
    <>
      <p className={styles.hint}>{t('form.as-in-passport')}</p>
      {youthNameParts(draft).map((part) => (
        <TextField
          key={part}
          {...text(part)}
          label={t(`form.${part}`)}
          autoComplete={NAME_PURPOSES[part]}
          maxLength={YOUTH_NAME_MAX_LENGTH[part]}
        />
      ))}
      <Checkbox
        label={t('form.no-patronymic')}
        checked={!draft.hasPatronymic}
        onChange={({ target }) => onChange({ hasPatronymic: !target.checked })}
      />
      <TextField
        label={t('form.phone')}
        name="phone"
        type="tel"
        autoComplete="tel"
        placeholder="+7 (___) ___-__-__"
        required
        value={draft.youthPhone}
        problem={problemOf('phone')}
        onChange={({ target }) => onChange({ youthPhone: retype(target, youthPhoneText) })}
      />
    </>
  );

  const usualFields = (
    <>
      {rules.asksName && (
        <TextField
          {...text('fio')}
          label={t('form.fio')}
          autoComplete="name"
          maxLength={BUYER_MAX_LENGTH.fio}
        />
      )}
      {rules.asksPhone && (
        <PhoneField
          phone={draft.phone}
          problem={problemOf('phone')}
          onChange={(phone) => onChange({ phone })}
        />
      )}
    </>
  );

  return (
    <div className={styles.fields}>
      <div className={styles.caption}>
        <h3>{t('form.buyer')}</h3>
        {!rules.hasParking && <small>{t('form.all-required')}</small>}
      </div>
      {rules.youthCard ? youthFields : usualFields}
      <EmailField {...email('email')} />
      {rules.repeatsEmail && (
        <EmailField
          {...email('repeatedEmail')}
          label={t('form.repeat-email')}
          autoComplete="off"
          onPaste={refuse}
          onCopy={refuse}
          onDrop={refuse}
        />
      )}
      {rules.hasParking && (
        <TextField
          {...text('carNumber')}
          label={t('form.car')}
          required={false}
          autoCapitalize="characters"
          maxLength={BUYER_MAX_LENGTH.carNumber}
        />
      )}
    </div>
  );
}
