import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BONUS } from '../../../contract/discount.ts';
import { type Money, sumOf } from '../../../contract/money.ts';
import { withheldFor } from '../../../contract/return.ts';
import { Button } from '../../ui/button.tsx';
import { Sum } from '../../ui/sum.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { useSending } from '../../ui/use-sending.ts';
import styles from './return-form.module.css';
import type { Return, ReturnTicket } from './return.ts';

interface Props {
  readonly view: Return;
  readonly chosen: readonly ReturnTicket[];
  readonly confirming: boolean;
  readonly onSubmit: (filled: { reasonId: number; amount: Money }) => Promise<void>;
}

export function ReturnForm({ view, chosen, confirming, onSubmit }: Props): ReactNode {
  const { t } = useTranslation();
  const { money, number, day } = useFormats();
  const [busy, send] = useSending();
  const [reasonId, setReasonId] = useState(confirming ? chosen[0].reasonId : null);
  const [agreed, setAgreed] = useState(false);
  const withheld = withheldFor(chosen, view.bonusesOnCard);
  const amount = sumOf(chosen.map((ticket) => ticket.money)) - withheld;
  const bonuses = sumOf(chosen.map((ticket) => ticket.bonusesBack));
  const reasons = view.reasons.filter(({ id }) => !confirming || id === reasonId);
  const isComplete = chosen.length > 0 && reasonId !== null && agreed;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (isComplete) send(() => onSubmit({ reasonId, amount }));
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <div aria-live="polite">
        <Sum label={t('return.amount')} total={amount} fee={0} />
        <small>{t('return.chosen', { number: chosen.length })}</small>
        {bonuses > 0 && (
          <small>{t('return.bonuses-back', { number: number(bonuses / BONUS) })}</small>
        )}
        {withheld > 0 && <small>{t('return.withheld', { total: money(withheld) })}</small>}
      </div>
      <fieldset disabled={confirming}>
        <legend>{t('return.reason')}</legend>
        {reasons.map(({ id, name, description }) => (
          <label key={id}>
            <input
              type="radio"
              name="reason"
              checked={id === reasonId}
              onChange={() => setReasonId(id)}
            />
            {name} {description && <small>{description}</small>}
          </label>
        ))}
      </fieldset>
      <label className={styles.consent}>
        <input
          type="checkbox"
          role="switch"
          aria-checked={agreed}
          checked={agreed}
          onChange={() => setAgreed(!agreed)}
        />
        {view.consent} <small>{day(view.today, 'full')}</small>
      </label>
      <Button type="submit" busy={busy} disabled={!isComplete}>
        {t(confirming ? 'return.confirm' : 'return.apply')}
      </Button>
    </form>
  );
}
