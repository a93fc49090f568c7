import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import useSWRInfinite from 'swr/infinite';
import { Link } from 'wouter';
import { ownOrdersCall } from '../../../contract/account.ts';
import type { AnswerOf } from '../../../contract/call.ts';
import { NO_TIME } from '../../../contract/poster.ts';
import { call } from '../../api/call.ts';
import { formatsFor } from '../../i18n/formats.ts';
import { useLanguage } from '../../i18n/language.ts';
import { ticketCount } from '../../i18n/phrases.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { FailureDetails, Loading } from '../../ui/placeholder.tsx';
import styles from './account.module.css';

type Page = AnswerOf<typeof ownOrdersCall>;

const TONES = { unpaid: 'caution', paid: 'success', returned: 'neutral' } as const;

/** `email` keeps one customer's orders out of the next one's cache. */
export function OwnOrders({ email }: { email: string }): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const { data, error, size, setSize, mutate } = useSWRInfinite(
    (_, previous: Page | null) => ({ of: email, lang, before: previous?.next ?? null }),
    ({ before }) => call(ownOrdersCall, { lang, before }),
    { keepPreviousData: true, revalidateOnMount: true },
  );
  const failure = error && <FailureDetails error={error} retry={mutate} />;
  if (!data) return failure || <Loading />;

  const orders = data.flatMap((page) => page.orders);
  if (orders.length === 0) return <p>{t('account.no-orders')}</p>;
  const more = data.at(-1)!.next !== null && (
    <Button look="plain" busy={size > data.length} onClick={() => void setSize(data.length + 1)}>
      {t('account.older')}
    </Button>
  );
  return (
    <>
      <ul className={styles.rows}>
        {orders.map((order) => (
          <OrderRow key={order.hash} order={order} />
        ))}
      </ul>
      {failure || more}
    </>
  );
}

function OrderRow({ order }: { order: Page['orders'][number] }): ReactNode {
  const { t } = useTranslation();
  const formats = formatsFor(useLanguage(), order.currency);
  return (
    <li>
      <b>
        <Link to={`/order/${order.hash}`}>{t('account.order', { number: order.ord_num })}</Link> ·{' '}
        {formats.money(order.demsumma)}
      </b>
      <Badge tone={TONES[order.state]}>{t(`account.state.${order.state}`)}</Badge>
      {order.showings.map(({ action, day, time, quant }, i) => (
        <p key={i}>
          {action}{' '}
          <small>
            {[formats.day(day, 'full'), time !== NO_TIME && time, ticketCount(t, formats, quant)]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </p>
      ))}
    </li>
  );
}
