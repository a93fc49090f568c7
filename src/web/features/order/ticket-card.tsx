import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { placeName } from '../../i18n/phrases.ts';
import { useFormats } from '../../ui/use-formats.ts';
import type { Ticket, TicketGroup } from './order.ts';
import styles from './ticket-card.module.css';

const QR_PIXELS = 180;
const PLACE_PARTS = ['sector', 'row', 'seat'] as const;

interface Props {
  readonly group: TicketGroup;
  readonly ticket: Ticket;
  /** An issued ticket stands alone, on paper too, so it repeats the event. */
  readonly issued: boolean;
}

export function TicketCard({ group, ticket, issued }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { place } = ticket;
  return (
    <li className={styles.ticket} data-issued={issued}>
      <div className={styles.face}>
        {issued && (
          <div className={styles.event}>
            <small>{group.venue}</small>
            <h3>{group.title}</h3>
            <p>
              {formats.day(group.day, 'full')} · {group.time}
            </p>
          </div>
        )}
        <dl className={styles.place}>
          {PLACE_PARTS.filter((part) => place[part]).map((part) => (
            <div key={part} data-part={part}>
              <dt>{t(`place.${part}`)}</dt>
              <dd>{place[part]}</dd>
            </div>
          ))}
        </dl>
        <p className={styles.price}>
          <small>{ticket.category}</small> <b>{formats.money(ticket.total)}</b>
        </p>
      </div>
      {issued && ticket.hasQr && (
        <div className={styles.stub}>
          {ticket.qrImage ? (
            <img
              src={ticket.qrImage}
              width={QR_PIXELS}
              height={QR_PIXELS}
              alt={t('order.qr', { place: placeName(t, place) })}
            />
          ) : (
            <p>{t('order.no-qr')}</p>
          )}
          <code>{ticket.code}</code>
        </div>
      )}
    </li>
  );
}
