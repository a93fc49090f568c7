import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { removeFromCart } from '../../cart/cart-actions.ts';
import { Callout } from '../../ui/callout.tsx';
import { type Booking, usePaymentKind } from './booking.ts';
import type { SeatedEvent } from './event.ts';
import styles from './payment-chooser.module.css';

export function PaymentChooser({ event }: { event: SeatedEvent }): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = usePaymentKind(event);
  if (event.paymentKinds.length < 2) return null;
  return (
    <fieldset className={styles.chooser} aria-label={t('payment.method')}>
      {event.paymentKinds.map((kind) => (
        <label key={kind}>
          <input
            type="radio"
            name="payment-kind"
            checked={kind === chosen}
            onChange={() => {
              removeFromCart((line) => line.event.hash === event.hash);
              choose(kind);
            }}
          />
          {t(`payment.${kind}`)}
        </label>
      ))}
    </fieldset>
  );
}

export function YouthCardNotice({ booking }: { booking: Booking }): ReactNode {
  const { t } = useTranslation();
  if (booking.paymentKind !== 'youth-card') return null;
  return (
    <Callout tone="caution">
      {booking.event.paymentKinds.length === 1 && t('payment.youth-only')}{' '}
      {t('payment.youth-notice')}
    </Callout>
  );
}
