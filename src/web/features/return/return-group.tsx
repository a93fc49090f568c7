import { type Dispatch, type ReactNode, type SetStateAction, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { whenOf } from '../../checkout/when.ts';
import { placeName } from '../../i18n/phrases.ts';
import { Callout } from '../../ui/callout.tsx';
import { Countdown, useHasPassed } from '../../ui/countdown.tsx';
import { TicketBadge } from '../../ui/order-layout.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './return-group.module.css';
import { isReturnable, type ReturnGroup, type ReturnTicket } from './return.ts';

interface Props {
  readonly group: ReturnGroup;
  readonly chosen: readonly ReturnTicket[];
  /** Not given while an application is being confirmed, when the choice is already made. */
  readonly onCheck: Dispatch<SetStateAction<readonly number[]>> | undefined;
}

export function GroupTable({ group, chosen, onCheck }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { money } = formats;
  const { deadline, tickets } = group;
  const expired = useHasPassed(deadline ?? Infinity);
  useEffect(() => {
    if (expired) onCheck?.((ids) => ids.filter((id) => !tickets.some((one) => one.id === id)));
  }, [expired, onCheck, tickets]);

  const toggle = (id: number): void =>
    onCheck?.((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));

  function row(ticket: ReturnTicket): ReactNode {
    const place = placeName(t, ticket.place);
    const isChosen = chosen.includes(ticket);
    const getsNothing = ticket.status === 'kept' && (expired || !isReturnable(ticket));
    return (
      <tr key={ticket.id} data-chosen={isChosen}>
        <th scope="row">
          <label>
            {(isReturnable(ticket) || isChosen) && (
              <input
                type="checkbox"
                checked={isChosen}
                disabled={expired || !onCheck}
                onChange={() => toggle(ticket.id)}
              />
            )}
            <span>
              {ticket.visitor && <b>{ticket.visitor}</b>} <b>{place || ticket.kind}</b>{' '}
              <small>{[place && ticket.kind, ...ticket.extras].filter(Boolean).join(' + ')}</small>{' '}
              <TicketBadge ticket={ticket} />
            </span>
          </label>
        </th>
        <td>{ticket.count}</td>
        <td>{money(ticket.paid)}</td>
        <td>
          <b>{getsNothing ? '—' : money(ticket.money)}</b>
        </td>
      </tr>
    );
  }

  const open = tickets.find(isReturnable);
  return (
    <section className={styles.group}>
      <h2>{group.title}</h2>
      <p>{whenOf(formats, group, 'full')}</p>
      {deadline === null && tickets.some(({ status }) => status === 'kept') && (
        <Callout tone="neutral">{t('return.not-online')}</Callout>
      )}
      {open && onCheck && expired && <Callout tone="neutral">{t('return.expired')}</Callout>}
      {open && onCheck && !expired && (
        <div className={styles.terms}>
          <span>{t('return.percent', { percent: open.percent })}</span>
          <Countdown deadline={deadline!} label={t('return.time-left')} />
        </div>
      )}
      <table>
        <thead>
          <tr>
            <th scope="col">{t('order.ticket')}</th>
            <th scope="col">{t('return.count')}</th>
            <th scope="col">{t('return.cost')}</th>
            <th scope="col">{t('return.back')}</th>
          </tr>
        </thead>
        <tbody>{tickets.map(row)}</tbody>
      </table>
    </section>
  );
}
