import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../../checkout/booking-page.module.css';
import { PaymentChooser, YouthCardNotice } from '../../checkout/payment-chooser.tsx';
import { usePayment } from '../../checkout/payment.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { tell, tellOfLimit } from '../../ui/notices.ts';
import { useFormats } from '../../ui/use-formats.ts';
import type { CategoryEvent, Row } from './category-event.ts';
import styles from './price-table.module.css';
import { countOf, excessOf, stepped } from './quantities.ts';
import type { Choice } from './use-choice.ts';

interface Props {
  readonly event: CategoryEvent;
  readonly choice: Choice;
}

export function PriceTable({ event, choice }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const id = useId();
  const { kind } = usePayment(event);
  const [showsAll, setShowsAll] = useState(false);
  const { offer, quantities } = choice;

  const singles = offer.rows.filter(({ admits }) => admits === 1);
  const groups = offer.rows.filter(({ admits }) => admits > 1);
  const shown = singles.filter(
    (row, i) => showsAll || i < event.visibleRows || row.limits.required > 0 || quantities[row.key],
  );
  const isSoldOut = offer.rows.every(({ quota }) => offer.leftByQuota[quota] === 0);
  const people = countOf(offer.rows, quantities, ({ admits }) => admits);
  const listOf = (rows: readonly Row[]): ReactNode => (
    <ul className={`${page.card} ${styles.rows}`}>
      {rows.map((row) => (
        <PriceLine key={row.key} event={event} choice={choice} row={row} />
      ))}
    </ul>
  );

  return (
    <section className={styles.table} aria-labelledby={id}>
      <div className={styles.caption}>
        <h2 id={id}>{t('booking.tickets')}</h2>
        <PaymentChooser event={event} onSwitch={choice.reset} />
      </div>
      <YouthCardNotice event={event} />
      {isSoldOut && (
        <Callout tone="caution">
          {kind === 'youth-card' && offer.rows.length === 0
            ? t('booking.no-youth-card')
            : t('scheme.not-available-session')}
        </Callout>
      )}
      {shown.length > 0 && listOf(shown)}
      {shown.length < singles.length && (
        <Button look="plain" onClick={() => setShowsAll(true)}>
          {t('booking.more-rows')}
        </Button>
      )}
      {groups.length > 0 && (
        <>
          <h3>{t('booking.groups')}</h3>
          {listOf(groups)}
          <output>{people > 0 && t('booking.people', { number: formats.number(people) })}</output>
        </>
      )}
      {offer.rows.some(({ price }) => price.fee > 0) && (
        <small className={page.soft}>{t('scheme.fees-included')}</small>
      )}
    </section>
  );
}

function PriceLine({ event, choice, row }: Props & { row: Row }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { kind } = usePayment(event);
  const { offer, quantities } = choice;
  const { price, ticketType, limits, admits } = row;
  const quantity = quantities[row.key] ?? 0;
  const isOneQuota = offer.rows.every(({ quota }) => quota === row.quota);
  const name = [!(isOneQuota && ticketType.name) && price.category, ticketType.name]
    .filter(Boolean)
    .join(' · ');
  const notes = [
    row.description,
    admits > 1 && t('booking.admits', { count: admits }),
    limits.required > 0 && t('booking.limit.required', { number: limits.required }),
    limits.min > 1 &&
      t(`booking.limit.${row.takesWholeTime ? 'whole-time' : 'min'}`, { number: limits.min }),
    limits.max < offer.ticketLimit && t('booking.limit.max', { number: limits.max }),
  ].filter(Boolean);
  const free = t(kind === 'subscription' ? 'booking.by-subscription' : 'booking.free');

  function add(): void {
    const next = stepped(offer, quantities, row, 1);
    const excess = excessOf(offer, next);
    if (!excess) return choice.choose(next);
    if (excess === 'order') return tellOfLimit();
    const text = t(excess === 'category' ? 'booking.category-limit' : 'booking.no-more');
    tell({ kind: 'warning', text });
  }

  return (
    <li data-chosen={quantity > 0}>
      <div className={styles.name}>
        <b>{name}</b>
        {notes.length > 0 && <small>{notes.join(' · ')}</small>}
      </div>
      <span className={styles.price}>{price.total === 0 ? free : money(price.total)}</span>
      <div className={styles.stepper}>
        <IconButton
          icon="minus"
          label={t('booking.fewer', { name })}
          disabled={quantity === 0}
          onClick={() => choice.choose(stepped(offer, quantities, row, -1))}
        />
        <output aria-label={name}>{quantity}</output>
        <IconButton
          icon="plus"
          label={t('booking.more', { name })}
          disabled={offer.leftByQuota[row.quota] === 0}
          onClick={add}
        />
      </div>
    </li>
  );
}
