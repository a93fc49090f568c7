import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { eventPath } from '../../contract/pages.ts';
import { cartAtom, cartLinesAtom, linesByShowing, totalsOf } from '../cart/cart.ts';
import { ticketCount } from '../i18n/phrases.ts';
import { Callout } from '../ui/callout.tsx';
import { useFormats } from '../ui/use-formats.ts';
import { whenOf } from './when.ts';

export function UnpaidOrders(): ReactNode {
  const { t } = useTranslation();
  const { orders } = useAtomValue(cartAtom);
  if (orders.length === 0) return null;
  return (
    <Callout tone="caution">
      {orders.map(({ number, hash }) => (
        <Link key={hash} to={`/order/${hash}`}>
          {t('cart.unpaid', { number })}
        </Link>
      ))}
    </Callout>
  );
}

/** The way back to places that the buyer holds in unpaid orders and at other showings. */
export function HeldElsewhere({ showingId }: { showingId: number | undefined }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const others = useAtomValue(cartLinesAtom).filter((line) => line.showing.id !== showingId);
  return (
    <>
      <UnpaidOrders />
      {others.length > 0 && (
        <Callout tone="neutral">
          {t('cart.elsewhere')}
          {linesByShowing(others).map(({ event, showing, lines }) => (
            <Link key={showing.id} to={eventPath(event, showing)}>
              {event.title} · {whenOf(formats, showing)} ·{' '}
              {ticketCount(t, formats, totalsOf(lines).tickets)}
            </Link>
          ))}
        </Callout>
      )}
    </>
  );
}
