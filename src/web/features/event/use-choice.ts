import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { useSetup } from '../../api/setup.ts';
import { type CartLine, cartLinesAtom } from '../../cart/cart.ts';
import { type Payment, type PaymentKind, usePayment } from '../../checkout/payment.ts';
import { type CategoryEvent, type Row, rowKey, type Slot } from './category-event.ts';
import { countOf, excessOf, type Offer, type Quantities } from './quantities.ts';

export interface Choice {
  readonly offer: Offer;
  readonly quantities: Quantities;
  readonly choose: (quantities: Quantities) => void;
  readonly reset: () => void;
  readonly lines: readonly CartLine[];
}

interface Chosen {
  readonly showingId: number;
  readonly kind: PaymentKind;
  readonly quantities: Quantities;
}

const NO_SLOT: Slot = {
  id: 0,
  day: '',
  time: '',
  hall: '',
  placesLeft: 0,
  leftByQuota: [],
  rows: [],
};

/** The tickets chosen from a showing's table. They follow the buyer to another time if they fit. */
export function useChoice(event: CategoryEvent, slot = NO_SLOT): Choice {
  const payment = usePayment(event);
  const { cartMode } = useSetup();
  const cart = useAtomValue(cartLinesAtom);
  const [chosen, setChosen] = useState<Chosen>();

  const { kind } = payment;
  const held = cart.filter(({ showing }) => showing.id === slot.id);
  const inCart: Quantities = Object.fromEntries(
    held.map(({ seatId, ticketType, quantity }) => [rowKey(seatId, ticketType.id), quantity]),
  );
  const offer = offerOf(slot, payment, inCart);
  const stands =
    chosen?.kind === kind && (chosen.showingId === slot.id || !excessOf(offer, chosen.quantities));
  const quantities = stands ? chosen.quantities : cartMode && kind === 'bank-card' ? inCart : {};

  return {
    offer,
    quantities,
    choose: (next) => setChosen({ showingId: slot.id, kind, quantities: next }),
    reset: () => setChosen(undefined),
    lines: offer.rows.flatMap((row) => {
      const quantity = quantities[row.key];
      return quantity ? lineOf(event, slot, row, quantity) : [];
    }),
  };
}

function offerOf(slot: Slot, { kind, ticketLimit }: Payment, inCart: Quantities): Offer {
  // What the buyer's own cart holds is not gone for them.
  const leftByQuota = slot.leftByQuota.map(
    (left, quota) =>
      left + countOf(slot.rows, inCart, (row) => (row.quota === quota ? row.admits : 0)),
  );
  return { rows: rowsFor(kind, slot.rows), leftByQuota, ticketLimit };
}

function rowsFor(kind: PaymentKind, rows: readonly Row[]): Row[] {
  if (kind === 'youth-card') {
    // One ticket for one person, whatever else an order must have.
    return rows
      .filter(({ card, admits }) => card !== 'bank-card' && admits === 1)
      .map((row) => ({ ...row, limits: { min: 0, max: Infinity, required: 0 } }));
  }
  const usual = rows.filter(({ card }) => card !== 'youth-card');
  if (kind === 'bank-card') return usual;
  return usual.map((row) => ({ ...row, price: { ...row.price, total: 0, fee: 0 } }));
}

const lineOf = (event: CategoryEvent, slot: Slot, row: Row, quantity: number): CartLine => ({
  event,
  showing: slot,
  hall: slot.hall,
  seatId: row.quota,
  ticketType: row.ticketType,
  place: { sector: '', row: '', seat: '' },
  standing: true,
  price: row.price,
  quantity,
  expiresAt: Infinity,
});
