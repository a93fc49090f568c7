import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../../checkout/booking-page.module.css';
import { Checkout } from '../../checkout/checkout.tsx';
import { HeldElsewhere } from '../../checkout/held-elsewhere.tsx';
import { OrderLines } from '../../checkout/order-lines.tsx';
import { whenOf } from '../../checkout/when.ts';
import { tell } from '../../ui/notices.ts';
import { useFormats } from '../../ui/use-formats.ts';
import type { CategoryEvent, Slot } from './category-event.ts';
import styles from './order-card.module.css';
import { brokenLimits } from './quantities.ts';
import type { Choice } from './use-choice.ts';

interface Props {
  readonly event: CategoryEvent;
  readonly slot: Slot | undefined;
  readonly choice: Choice;
  /** The server refused what the table offered, so its prices or places have changed. */
  readonly onOutdated: () => unknown;
}

export function OrderCard({ event, slot, choice, onOutdated }: Props): ReactNode {
  const { offer, quantities, lines } = choice;
  const { t } = useTranslation();
  const formats = useFormats();
  const id = useId();

  function keepsLimits(): boolean {
    const items = brokenLimits(offer, quantities).map(
      ([{ ticketType, limits }, limit]) =>
        `${ticketType.name}: ${t(`booking.limit.${limit}`, { number: limits[limit] })}`,
    );
    if (items.length > 0) tell({ kind: 'warning', text: t('booking.check-limits'), items });
    return items.length === 0;
  }

  return (
    <aside className={page.order} aria-labelledby={id}>
      <h2 id={id}>{t('booking.order')}</h2>
      {slot && lines.length > 0 ? (
        <Checkout
          events={[event]}
          lines={lines}
          layout="page"
          beforeSubmit={keepsLimits}
          onRefusal={() => {
            onOutdated();
            return false;
          }}
        >
          <div className={styles.summary}>
            <p className={page.soft}>{whenOf(formats, slot)}</p>
            <OrderLines lines={lines} />
          </div>
          <HeldElsewhere showingId={slot.id} />
        </Checkout>
      ) : (
        <div className={styles.empty}>
          <p className={page.soft}>{t('booking.choose-tickets')}</p>
          <HeldElsewhere showingId={undefined} />
        </div>
      )}
    </aside>
  );
}
