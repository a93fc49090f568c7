import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { labelsOf, type SeatId } from '../../../../scheme-engine/model/index.ts';
import type { AnswerOf } from '../../../contract/call.ts';
import { MAX_TICKETS } from '../../../contract/cart.ts';
import { sumOf } from '../../../contract/money.ts';
import type { SaleLine, sellCall } from '../../../contract/staff/showings.ts';
import { placeName } from '../../i18n/phrases.ts';
import page from '../../staff/page.module.css';
import { Card } from '../../staff/page.tsx';
import { printTickets } from '../../staff/print-tickets.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './box-office.module.css';
import { SellDialog } from './sell-dialog.tsx';
import { type ChoiceProps, stateOf } from './watched-showing.ts';

type Sale = AnswerOf<typeof sellCall>;

export function BoxOffice({ watched, chosen, choose }: ChoiceProps): ReactNode {
  const { t } = useTranslation();
  const { money, number } = useFormats();
  const { hall, stock, tiers, ticketTypes } = watched;
  const [seatTypes, setSeatTypes] = useState<Record<SeatId, number>>({});
  const [quantities, setQuantities] = useState<Record<string, number>>({});
  const [sold, setSold] = useState<Sale>();

  const typesOf = (id: SeatId): number[] => [...(stock.prices.get(tiers[id])?.byType.keys() ?? [])];
  const priceOf = ({ seatId, type }: Omit<SaleLine, 'quantity'>): number =>
    stock.prices.get(tiers[seatId])!.byType.get(type)!.total;

  const seats = chosen
    .filter((id) => ['free', 'blocked'].includes(stateOf(watched, id)) && typesOf(id).length > 0)
    .map((seatId) => {
      const types = typesOf(seatId);
      return {
        seatId,
        type: types.find((one) => one === seatTypes[seatId]) ?? types[0],
        quantity: 1,
      };
    });
  const areas = hall.standing.flatMap((_, i) => {
    const seatId = hall.seats.count + i;
    return typesOf(seatId).map((type) => ({
      seatId,
      type,
      quantity: quantities[`${seatId}/${type}`] ?? 0,
    }));
  });
  const lines = [...seats, ...areas].filter(({ quantity }) => quantity > 0);
  const count = lines.reduce((sum, { quantity }) => sum + quantity, 0);
  const total = sumOf(lines.map((line) => priceOf(line) * line.quantity));

  function finish(sale: Sale): void {
    choose([]);
    setSeatTypes({});
    setQuantities({});
    setSold(sale);
    printTickets(sale.hash);
  }

  return (
    <Card title={t('staff.sale.title')}>
      {sold && count === 0 && (
        <Callout tone="success">
          <Link to={`/staff/orders/${sold.orderId}`}>
            {t('staff.sale.done', { number: sold.orderId, total: money(sold.total) })}
          </Link>
          <Button look="plain" onClick={() => printTickets(sold.hash)}>
            {t('staff.order.print')}
          </Button>
        </Callout>
      )}
      <ul className={styles.lines}>
        {(seats.length <= MAX_TICKETS ? seats : []).map((line) => {
          const name = placeName(t, labelsOf(hall, line.seatId));
          return (
            <li key={line.seatId}>
              <span>{name}</span>
              {ticketTypes.length > 1 && (
                <select
                  aria-label={`${t('staff.sale.type')}: ${name}`}
                  value={line.type}
                  onChange={({ target }) =>
                    setSeatTypes({ ...seatTypes, [line.seatId]: +target.value })
                  }
                >
                  {typesOf(line.seatId).map((type) => (
                    <option key={type} value={type}>
                      {ticketTypes[type]}
                    </option>
                  ))}
                </select>
              )}
              <b>{money(priceOf(line))}</b>
            </li>
          );
        })}
        {areas.map((line) => {
          const { seatId, type, quantity } = line;
          const key = `${seatId}/${type}`;
          const area = watched.seated
            ? labelsOf(hall, seatId).sector
            : stock.prices.get(tiers[seatId])!.category;
          const left = stock.availability.standingLeft.get(seatId) ?? 0;
          return (
            <li key={key}>
              <label htmlFor={key}>
                {[area, ticketTypes[type]].filter(Boolean).join(' · ')}
                <small>
                  {money(priceOf(line))} · {t('staff.showings.left', { number: number(left) })}
                </small>
              </label>
              <input
                id={key}
                type="number"
                min={0}
                max={Math.min(left, MAX_TICKETS)}
                placeholder="0"
                value={quantity || ''}
                onChange={({ target }) =>
                  setQuantities({ ...quantities, [key]: Math.max(0, Math.trunc(+target.value)) })
                }
              />
            </li>
          );
        })}
      </ul>
      {count === 0 && <p className={page.soft}>{t('staff.sale.empty')}</p>}
      {count > MAX_TICKETS && (
        <p className={page.soft}>{t('staff.sale.too-many', { most: MAX_TICKETS })}</p>
      )}
      <div className={page.row}>
        <SellDialog channel="cash" {...{ watched, lines, count, total, finish }} />
        <SellDialog channel="complimentary" {...{ watched, lines, count, finish }} total={0} />
      </div>
    </Card>
  );
}
