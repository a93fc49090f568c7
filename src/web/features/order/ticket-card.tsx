import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SEAT_MARKS } from '../../../../scheme-engine/model/index.ts';
import { ERROR_CODES } from '../../../contract/errors.ts';
import { isReturned } from '../../api/ticket-facts.ts';
import { whenOf } from '../../checkout/when.ts';
import { inLanguage } from '../../i18n/address.ts';
import { Icon } from '../../ui/icon.tsx';
import { tell } from '../../ui/notices.ts';
import { TicketBadge } from '../../ui/order-layout.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { CodePicture } from './code-dialog.tsx';
import styles from './ticket-card.module.css';
import type { Ticket } from './ticket.ts';

const PLACE_PARTS = ['sector', 'row', 'seat'] as const;
const MARKS = ['wheelchair', 'companion', 'restricted'] as const;
const NEW_TAB = 'M14 4h6v6m0-6-9 9m7 1v6H4V6h6';

interface Props {
  readonly ticket: Ticket;
  readonly car: string | null;
  readonly onShowCode: (ticket: Ticket) => void;
  /** To the ticket's own page. */
  readonly hasLink?: boolean;
}

/** A valid ticket stands alone, on paper too, so it repeats the event. */
export function TicketCard({ ticket, car, onShowCode, hasLink }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { place, occasion, codeKind } = ticket;
  const issued = ticket.code !== null;
  const parts = PLACE_PARTS.filter((part) => place[part]);

  function showCode(kind: 'qr' | 'barcode'): void {
    if (ticket.picture) onShowCode(ticket);
    else tell({ kind: 'error', text: t(`order.${kind}-missing`), code: ERROR_CODES.inner });
  }

  return (
    <li className={styles.ticket} data-issued={issued} data-returned={isReturned(ticket)}>
      <div className={styles.face}>
        {issued && (
          <div className={styles.event}>
            <small>{occasion.venue}</small>
            <h3>{occasion.title}</h3>
            <p>{whenOf(formats, occasion, 'full')}</p>
          </div>
        )}
        <dl className={styles.place}>
          {parts.map((part) => (
            <div key={part} data-part={part}>
              <dt>{t(`place.${part}`)}</dt>
              <dd>{place[part]}</dd>
            </div>
          ))}
          {parts.length === 0 && (
            <div>
              <dt>{t('order.category')}</dt>
              <dd>{ticket.kind}</dd>
            </div>
          )}
        </dl>
        <p className={styles.price}>
          <small>{parts.length > 0 && ticket.kind}</small> <b>{formats.money(ticket.total)}</b>
        </p>
        <Notes ticket={ticket} car={car} />
        {issued && (
          <div className={styles.actions}>
            {codeKind !== 'none' && (
              <button type="button" onClick={() => showCode(codeKind)}>
                <Icon name="fit" />
                {t(`order.${codeKind}-show`)}
              </button>
            )}
            {hasLink && (
              <a href={inLanguage(`/ticket/${ticket.hash}`)} target="_blank" rel="noreferrer">
                <Icon path={NEW_TAB} />
                {t('order.open-ticket')}
              </a>
            )}
          </div>
        )}
      </div>
      {issued && (
        <div className={styles.stub}>
          <CodePicture ticket={ticket} />
        </div>
      )}
    </li>
  );
}

function Notes({ ticket, car }: Pick<Props, 'ticket' | 'car'>): ReactNode {
  const { t } = useTranslation();
  const facts = [
    [t('order.visitor'), ticket.visitor],
    [t('order.admits'), ticket.admits > 1 && ticket.admits],
    [t('order.extras'), ticket.extras.join(t('place.separator'))],
    [t('order.car'), car],
  ] as const;
  return (
    <p className={styles.notes}>
      <TicketBadge ticket={ticket} />
      {MARKS.filter((mark) => ticket.marks & SEAT_MARKS[mark]).map((mark) => (
        <span key={mark}>{t(`place.${mark}`)}</span>
      ))}
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <span key={label}>
            <small>{label}</small> <b>{value}</b>
          </span>
        ))}
    </p>
  );
}
