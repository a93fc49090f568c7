import { useSetAtom } from 'jotai';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { Buyer } from '../../../contract/buyer.ts';
import { createSchemeOrderCall } from '../../../contract/create-order.ts';
import { isRefusal } from '../../api/call-error.ts';
import { call } from '../../api/call.ts';
import { checkOut, tellOfLost } from '../../cart/cart-actions.ts';
import { type CartLine, cartOpenAtom, totalsOf } from '../../cart/cart.ts';
import { currentLanguage } from '../../i18n/language.ts';
import { tell, tellOfFailure } from '../../ui/notices.ts';
import { useFormats } from '../../ui/use-formats.ts';
import type { PaymentKind } from './event.ts';

export interface OrderRequest {
  readonly eventId: number;
  readonly lines: readonly CartLine[];
  readonly buyer: Buyer;
  readonly consents: readonly { id: number; checked: boolean }[];
  readonly paymentKind: PaymentKind;
}

async function createOrder(request: OrderRequest): Promise<string> {
  const { lines } = request;
  const { hash } = await call(createSchemeOrderCall, {
    lang: currentLanguage(),
    action_id: request.eventId,
    calendarId: lines[0].showing.id,
    tickets: lines.map(({ seatId, quantity }) => ({ seat_id: seatId, quantity })),
    ...request.buyer,
    checkboxList: [...request.consents],
    usepushkarta: request.paymentKind === 'youth-card' ? 1 : 0,
    demsumma: totalsOf(lines).total,
    crmClient: null,
  });
  return hash;
}

export interface Ordering {
  readonly busy: boolean;
  readonly placeOrder: (request: OrderRequest) => Promise<void>;
}

export function useOrdering(): Ordering {
  const { t } = useTranslation();
  const { money } = useFormats();
  const [, goTo] = useLocation();
  const setCartOpen = useSetAtom(cartOpenAtom);
  const [busy, setBusy] = useState(false);

  async function placeOrder(request: OrderRequest): Promise<void> {
    if (busy) return;
    setBusy(true);
    try {
      const hash = await checkOut(request.lines, () => createOrder(request));
      setCartOpen(false);
      goTo(`/order/${hash}`);
    } catch (error) {
      setBusy(false);
      if (isRefusal(error, 'seat-taken')) {
        tellOfLost(request.lines, error);
      } else if (isRefusal(error, 'price-changed') && error.newTotal !== undefined) {
        tell({ kind: 'warning', text: t('cart.price-changed', { total: money(error.newTotal) }) });
      } else {
        // If only the answer was lost, the same request finds the same order.
        tellOfFailure(error, () => void placeOrder(request));
      }
    }
  }

  return { busy, placeOrder };
}
