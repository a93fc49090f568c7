import { type Money, sumOf } from '../../contract/money.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { plainWhen } from '../catalog/venue-time.ts';
import type { Database } from '../database/tables.ts';
import { inLanguage, type Text } from '../language/text.ts';
import { extraItemsOf } from '../offers/extras.ts';
import { paidFor, ticketsOf, type Order, type Ticket } from '../orders/order.ts';
import type { Receipt, ReceiptLine } from './provider.ts';

/** Fiscal receipts are a matter of Russian law, whatever language the buyer reads. */
const RECEIPT_LANGUAGE = 'ru';

/** One thing that is charged for or refunded. */
export interface ReceiptItem {
  readonly name: Text;
  readonly amount: Money;
}

export const amountOf = (items: readonly { amount: Money }[]): Money =>
  sumOf(items.map(({ amount }) => amount));

/** It names no seat, so that tickets at one price share a line. */
export function ticketItem(
  { showings }: Catalog,
  ticket: Ticket,
  amount: Money = paidFor(ticket),
): ReceiptItem {
  const showing = showings.get(ticket.showing_id)!;
  return {
    name: `${inLanguage(showing.event.title, RECEIPT_LANGUAGE)}, ${plainWhen(showing)}`,
    amount,
  };
}

export function receiptFor(order: Order, items: readonly ReceiptItem[]): Receipt {
  const lines = new Map<string, ReceiptLine>();
  for (const item of items.filter(({ amount }) => amount > 0)) {
    const name = inLanguage(item.name, RECEIPT_LANGUAGE);
    const key = `${item.amount} ${name}`;
    lines.set(key, { name, price: item.amount, quantity: (lines.get(key)?.quantity ?? 0) + 1 });
  }
  return { email: order.buyer_email, lines: [...lines.values()] };
}

export async function orderReceipt(db: Database, catalog: Catalog, order: Order): Promise<Receipt> {
  const tickets = (await ticketsOf(db, order.id)).map((ticket) => ticketItem(catalog, ticket));
  return receiptFor(order, [...tickets, ...(await extraItemsOf(db, order.id))]);
}
