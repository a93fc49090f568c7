import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Callout } from '../ui/callout.tsx';
import { Checkbox } from '../ui/field.tsx';
import type { EventDetails } from './event.ts';
import styles from './payment-chooser.module.css';
import { type PaymentKind, usePayment } from './payment.ts';

interface Props {
  readonly event: EventDetails;
  /** Another way to pay has other prices and limits, so the screen starts its choice afresh. */
  readonly onSwitch?: () => void;
}

export function PaymentChooser({ event, onSwitch }: Props): ReactNode {
  const { t } = useTranslation();
  const { kind, choose, subscription } = usePayment(event);

  function switchTo(next: PaymentKind): void {
    onSwitch?.();
    choose(next);
  }

  return (
    <>
      {event.cards.length > 1 && kind !== 'subscription' && (
        <fieldset className={styles.chooser} aria-label={t('payment.method')}>
          {event.cards.map((card) => (
            <label key={card}>
              <input
                type="radio"
                name="payment-kind"
                checked={card === kind}
                onChange={() => switchTo(card)}
              />
              {t(`payment.${card}`)}
            </label>
          ))}
        </fieldset>
      )}
      {subscription && (
        <Checkbox
          label={t('payment.subscription')}
          checked={kind === 'subscription'}
          onChange={({ target }) => switchTo(target.checked ? 'subscription' : event.cards[0])}
        >
          <small className={styles.visits}>
            {subscription.title} · {t('payment.visits-left', { count: subscription.visitsLeft })}
          </small>
        </Checkbox>
      )}
    </>
  );
}

export function YouthCardNotice({ event }: { event: EventDetails }): ReactNode {
  const { t } = useTranslation();
  if (usePayment(event).kind !== 'youth-card') return null;
  return (
    <Callout tone="caution">
      {event.cards.length === 1 && t('payment.youth-only')} {t('payment.youth-notice')}
    </Callout>
  );
}
