import { atom, useAtom } from 'jotai';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import {
  findOrdersCall,
  latestOrdersCall,
  MAX_FOUND,
  type OrderSummary,
} from '../../../contract/staff/orders.ts';
import { ticketCount } from '../../i18n/phrases.ts';
import page from '../../staff/page.module.css';
import { Awaiting, Page } from '../../staff/page.tsx';
import { SearchForm } from '../../staff/search-form.tsx';
import { whenOf } from '../../staff/showing-phrases.tsx';
import { useStaffAnswer } from '../../staff/staff-calls.ts';
import { Placeholder } from '../../ui/placeholder.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { OrderStatus } from './order-status.tsx';

/** Kept for the way back from an order, but out of the address and so out of the history. */
const queryAtom = atom('');

export default function OrdersScreen(): ReactNode {
  const { t } = useTranslation();
  const [query, setQuery] = useAtom(queryAtom);
  const found = useStaffAnswer(findOrdersCall, query ? { query } : null);
  const latest = useStaffAnswer(latestOrdersCall, query ? null : {});
  const reading = query ? found : latest;
  const orders = reading.value;
  return (
    <Page title={t('staff.section.orders')}>
      <SearchForm
        label={t('staff.orders.query')}
        defaultValue={query}
        search={(typed) => (typed === query ? void reading.refresh() : setQuery(typed))}
      />
      {!orders && <Awaiting reading={reading} />}
      {orders?.length === 0 && <Placeholder title={t('staff.nothing-found')} />}
      <ul className={page.list} hidden={!orders?.length}>
        {orders?.map((order) => (
          <OrderLine key={order.id} order={order} />
        ))}
      </ul>
      {orders?.length === MAX_FOUND && <p className={page.soft}>{t('staff.orders.more')}</p>}
    </Page>
  );
}

function OrderLine({ order }: { order: OrderSummary }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { id, name, channel, phone, email, showings } = order;
  return (
    <li>
      <Link to={`/staff/orders/${id}`} className={page.item}>
        <span className={page.long}>
          <b>
            {t('staff.order.number', { number: id })} · {name || t(`staff.channel.${channel}`)}
          </b>
          <small>{[phone, email].filter(Boolean).join(' · ')}</small>
          {showings.map((showing) => (
            <small key={showing.id}>
              {showing.title} · {whenOf(formats, showing)}
            </small>
          ))}
        </span>
        <span>
          {ticketCount(t, formats, order.ticketCount)} · {formats.money(order.total)}
        </span>
        <OrderStatus order={order} />
      </Link>
    </li>
  );
}
