import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DOCUMENT_MAX_LENGTH, tidyDocumentNumber } from '../../../contract/nominal-documents.ts';
import {
  checkHolder,
  type HolderChoices,
  NAME_MAX_LENGTH,
  optionsIn,
  regionsFor,
  type TicketHolder,
  WARNING_AGE,
  yearsOf,
} from '../../../contract/nominal-visitor.ts';
import page from '../../checkout/booking-page.module.css';
import { digitsOf, fillMask, retype } from '../../ui/retype.ts';
import { placeName } from '../../i18n/phrases.ts';
import { Badge } from '../../ui/badge.tsx';
import { TextField } from '../../ui/field.tsx';
import { Icon } from '../../ui/icon.tsx';
import { tell } from '../../ui/notices.ts';
import { useFormats } from '../../ui/use-formats.ts';
import type { NamedTicket } from './named-order.ts';
import styles from './nominal.module.css';
import { OptionField } from './option-field.tsx';

interface Props {
  readonly number: number;
  readonly ticket: NamedTicket;
  readonly choices: HolderChoices;
  readonly holder: TicketHolder;
  readonly showsProblems: boolean;
  readonly onChange: (holder: TicketHolder) => void;
}

type TextName = 'surname' | 'name' | 'middleName' | 'age' | 'birthDate' | 'documentNumber';

const asDate = (typed: string): string => fillMask('xx.xx.xxxx', digitsOf(typed));
const asAge = (typed: string): string => digitsOf(typed).slice(0, 2);

export function HolderCard(props: Props): ReactNode {
  const { number, ticket, choices, holder, showsProblems, onChange } = props;
  const { t } = useTranslation();
  const { money } = useFormats();
  const { needs } = ticket;
  const problems = checkHolder(holder, needs, choices);
  const country = needs.country ? holder.country : null;
  const regions = needs.region ? regionsFor(country, choices) : [];
  const documentTypes = optionsIn(choices.documentTypes, country);
  const documentType = documentTypes.find(({ id }) => id === holder.documentType);

  function problemOf(name: keyof TicketHolder): string | undefined {
    const problem = showsProblems ? problems[name] : undefined;
    if (problem === 'not-valid-document') return documentType?.note;
    return problem && t(`form.${problem}`);
  }

  function change(part: Partial<TicketHolder>): void {
    const next = { ...holder, ...part };
    const isElderly = (who: TicketHolder): boolean => yearsOf(who, choices.today) >= WARNING_AGE;
    if (isElderly(next) && !isElderly(holder)) {
      tell({ kind: 'warning', text: t('nominal.age-warning', { age: WARNING_AGE }) });
    }
    onChange(next);
  }

  const text = (
    name: TextName,
    rewrite = (typed: string) => typed,
  ): Omit<ComponentProps<typeof TextField>, 'label'> => ({
    value: holder[name],
    required: true,
    spellCheck: false,
    autoComplete: 'off',
    problem: problemOf(name),
    onChange: ({ target }) => change({ [name]: retype(target, rewrite) }),
  });

  const place = placeName(t, ticket.place) || ticket.category;
  return (
    <details className={`${page.card} ${styles.card}`} open>
      <summary>
        <span>
          <b>{t('nominal.visitor', { number })}</b>{' '}
          <small>{[place, ticket.type, money(ticket.cost)].filter(Boolean).join(' · ')}</small>
        </span>
        {Object.keys(problems).length === 0 && <Badge tone="success">{t('nominal.filled')}</Badge>}
        <Icon name="down" />
      </summary>
      <fieldset aria-label={t('nominal.visitor', { number })}>
        <TextField
          {...text('surname')}
          label={t('form.surname')}
          maxLength={NAME_MAX_LENGTH.surname}
        />
        <TextField {...text('name')} label={t('form.name')} maxLength={NAME_MAX_LENGTH.name} />
        <TextField
          {...text('middleName')}
          label={t(needs.middleName ? 'form.patronymic' : 'nominal.middle-optional')}
          required={needs.middleName}
          maxLength={NAME_MAX_LENGTH.middleName}
        />
        {needs.age === 'years' && (
          <TextField {...text('age', asAge)} label={t('nominal.age')} inputMode="numeric" />
        )}
        {needs.age === 'birth-date' && (
          <TextField
            {...text('birthDate', asDate)}
            label={t('nominal.birth-date')}
            inputMode="numeric"
            placeholder={t('nominal.date-mask')}
          />
        )}
        {needs.country && (
          <OptionField
            label={t('nominal.country')}
            options={choices.countries}
            chosen={holder.country}
            problem={problemOf('country')}
            onChoose={(id) => change({ country: id })}
          />
        )}
        {regions.length > 1 && (
          <OptionField
            label={t('nominal.region')}
            options={regions}
            chosen={holder.region}
            problem={problemOf('region')}
            onChoose={(id) => change({ region: id })}
          />
        )}
        {needs.document && (
          <>
            <OptionField
              label={t('nominal.document-type')}
              options={documentTypes}
              chosen={holder.documentType}
              problem={problemOf('documentType')}
              onChoose={(id) => change({ documentType: id })}
            />
            <TextField
              {...text('documentNumber')}
              label={t('nominal.document-number')}
              autoCapitalize="characters"
              maxLength={DOCUMENT_MAX_LENGTH}
              onBlur={({ target }) =>
                documentType &&
                change({ documentNumber: tidyDocumentNumber(documentType.id, target.value) })
              }
            />
          </>
        )}
      </fieldset>
    </details>
  );
}
