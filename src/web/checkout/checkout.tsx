import { useAtomValue, useSetAtom } from 'jotai';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Refusal } from '../api/call-error.ts';
import { useSetup } from '../api/setup.ts';
import { holdLines, tellOfLost } from '../cart/cart-actions.ts';
import { type CartLine, cartLinesAtom, cartOpenAtom, totalsOf } from '../cart/cart.ts';
import { Button } from '../ui/button.tsx';
import { tell, tellOfLimit } from '../ui/notices.ts';
import { Sum } from '../ui/sum.tsx';
import { useFormats } from '../ui/use-formats.ts';
import styles from './checkout.module.css';
import type { EventDetails } from './event.ts';
import { OrderForm } from './order-form.tsx';
import { usePayment } from './payment.ts';
import { useSubmission } from './use-submission.ts';

interface Props {
  /** The event of every line. Several events make one order, paid by bank card. */
  readonly events: readonly EventDetails[];
  /** At least one. Those of a price table are not held before they are ordered or added. */
  readonly lines: readonly CartLine[];
  /** A panel scrolls inside itself, above its total. The cart's own page offers no way to itself. */
  readonly layout: 'panel' | 'page' | 'cart';
  /** False stops a submit. The screen then tells the buyer why. */
  readonly beforeSubmit?: () => boolean;
  /** True for a refusal that the screen has told the buyer of. */
  readonly onRefusal?: (refusal: Refusal) => boolean;
  /** Stands above the form. */
  readonly children?: ReactNode;
}

/** Takes chosen tickets to an order or, in cart mode, to the shop's cart. */
export function Checkout(props: Props): ReactNode {
  const { events, lines, layout, beforeSubmit, onRefusal, children } = props;
  const { t } = useTranslation();
  const { money } = useFormats();
  const { cartMode } = useSetup();
  const cart = useAtomValue(cartLinesAtom);
  const payment = usePayment(events[0]);
  const [buysNow, setBuysNow] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  const [{ event, showing }] = lines;
  const isOneShowing = lines.every((line) => line.showing.id === showing.id);
  // What a price table put in the cart was chosen at the bank card's prices.
  const hasChoice = isOneShowing && (event.seated || layout !== 'cart');
  const kind = hasChoice ? payment.kind : 'bank-card';
  // Seats are in the cart already, so it has something to offer them only if it has more.
  const cartHasUse = !event.seated || cart.some((line) => line.showing.id !== showing.id);
  const offersCart = cartMode && layout !== 'cart' && kind === 'bank-card' && cartHasUse;

  function mayProceed(): boolean {
    const isTooMany = hasChoice && totalsOf(lines).tickets > payment.ticketLimit;
    if (isTooMany) tellOfLimit();
    return !isTooMany && (beforeSubmit?.() ?? true);
  }

  function openForm(): void {
    flushSync(() => setBuysNow(true));
    root.current!.querySelector<HTMLElement>('input[required]')?.focus();
  }

  function explain(refusal: Refusal): boolean {
    const { reason, newTotal, message, code } = refusal;
    if (onRefusal?.(refusal)) return true;
    if (reason === 'seat-taken') tellOfLost(lines, refusal);
    else if (message === '') tell({ kind: 'error', text: t('cart.error-order', { code }) });
    else if (newTotal === undefined) return false;
    else tell({ kind: 'warning', text: t('cart.price-changed', { total: money(newTotal) }) });
    return true;
  }

  return (
    <div ref={root} className={styles.checkout} data-layout={layout}>
      {offersCart && !buysNow ? (
        <CartOffer lines={lines} beforeSubmit={mayProceed} explain={explain} onBuyNow={openForm}>
          {children}
        </CartOffer>
      ) : (
        <OrderForm
          events={events}
          lines={lines}
          youthCard={kind === 'youth-card'}
          subscriptionId={kind === 'subscription' ? payment.subscription?.id : undefined}
          beforeSubmit={mayProceed}
          explain={explain}
        >
          {children}
        </OrderForm>
      )}
    </div>
  );
}

interface OfferProps extends Pick<Props, 'lines' | 'children'> {
  readonly explain: (refusal: Refusal) => boolean;
  readonly beforeSubmit: () => boolean;
  readonly onBuyNow: () => void;
}

function CartOffer({ lines, beforeSubmit, explain, onBuyNow, children }: OfferProps): ReactNode {
  const { t } = useTranslation();
  const cart = useAtomValue(cartLinesAtom);
  const setCartOpen = useSetAtom(cartOpenAtom);
  const { busy, run } = useSubmission();
  const [{ event, showing }] = lines;

  async function addToCart(): Promise<string> {
    // The choice replaces what the cart had of this showing, which makes it safe to repeat.
    const before = cart.filter((line) => line.showing.id === showing.id);
    const cleared = before.map((line) => ({ ...line, quantity: 0 }));
    if (!event.seated) await holdLines([...cleared, ...lines]);
    setCartOpen(false);
    return '/cart';
  }

  return (
    <div className={styles.form} aria-busy={busy}>
      <div className={styles.body}>{children}</div>
      <div className={styles.foot}>
        <Sum label={t('cart.total')} {...totalsOf(lines)} />
        <Button busy={busy} onClick={() => beforeSubmit() && run(addToCart, explain)}>
          {t(event.seated ? 'cart.go' : 'cart.add')}
        </Button>
        <Button look="plain" onClick={onBuyNow}>
          {t('cart.buy-now')}
        </Button>
      </div>
    </div>
  );
}
