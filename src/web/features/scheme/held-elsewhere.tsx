import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { schemePath } from '../../api/showing.ts';
import { cartAtom, cartLinesAtom, totalsOf } from '../../cart/cart.ts';
import { ticketCount } from '../../i18n/phrases.ts';
import { Callout } from '../../ui/callout.tsx';
import { useFormats } from '../../ui/use-formats.ts';

/** The way back to seats that the buyer holds in unpaid orders and at other showings. */
export function HeldElsewhere({ showingId }: { showingId: number | undefined }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { orders } = useAtomValue(cartAtom);
  const lines = useAtomValue(cartLinesAtom).filter((line) => line.showing.id !== showingId);
  const showings = new Map(lines.map((line) => [line.showing.id, line]));
  return (
    <>
      {orders.length > 0 && (
        <Callout tone="caution">
          {orders.map(({ number, hash }) => (
            <Link key={hash} to={`/order/${hash}`}>
              {t('cart.unpaid', { number })}
            </Link>
          ))}
        </Callout>
      )}
      {showings.size > 0 && (
        <Callout tone="neutral">
          {t('cart.elsewhere')}
          {[...showings].map(([id, { event, showing }]) => (
            <Link key={id} to={schemePath(event.hash, showing)}>
              {event.title} · {formats.day(showing.day, 'brief')} · {showing.time} ·{' '}
              {ticketCount(t, formats, totalsOf(lines.filter((l) => l.showing.id === id)).tickets)}
            </Link>
          ))}
        </Callout>
      )}
    </>
  );
}
