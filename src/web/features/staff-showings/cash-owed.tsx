import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { sumOf } from '../../../contract/money.ts';
import page from '../../staff/page.module.css';
import { Card } from '../../staff/page.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { WatchedShowing } from './watched-showing.ts';

/** Each order leaves the list once it has been refunded from its own page. */
export function CashOwed({ orders }: { orders: WatchedShowing['cashOwed'] }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const total = sumOf(orders.map(({ amount }) => amount));
  return (
    <Card
      title={`${t('staff.transfer.refund')} · ${t('staff.sale.cash', { total: money(total) })}`}
    >
      <ul>
        {orders.map(({ orderId, name, amount }) => (
          <li key={orderId}>
            <Link to={`/staff/orders/${orderId}`} className={page.item}>
              <span className={page.main}>
                <b>{t('staff.order.number', { number: orderId })}</b>
                {name && <small>{name}</small>}
              </span>
              {money(amount)}
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
