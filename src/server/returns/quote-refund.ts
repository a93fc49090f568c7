import type { Money } from '../../contract/money.ts';
import type { Refundable } from '../../contract/return.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Instant } from '../clock.ts';
import { type Extra, extraItem, extrasFor } from '../offers/extras.ts';
import type { Ticket } from '../orders/order.ts';
import { amountOf, type ReceiptItem, ticketItem } from '../payments/receipt.ts';
import { IN_FULL, isOwedInFull, percentAt } from './refund-scale.ts';

/** Everything, or what the scale gives for an application made at that moment. */
export type RefundShare = 'full' | { readonly scaleAt: Instant };

export interface RefundQuote extends Refundable {
  readonly percent: number;
  /** What was paid for the ticket and its extras. */
  readonly paid: Money;
  readonly items: readonly ReceiptItem[];
}

/** What a ticket gives back. It depends on what was paid, never on today's prices. */
export function quoteRefund(
  catalog: Catalog,
  ticket: Ticket,
  extras: readonly Extra[],
  share: RefundShare,
): RefundQuote {
  const showing = catalog.showings.get(ticket.showing_id)!;
  const percent = share === 'full' ? IN_FULL : percentAt(showing, ticket, share.scaleAt);
  // The law sets a minimum, so fractions go to the buyer.
  const partOf = (amount: Money): Money => Math.ceil((amount * percent) / IN_FULL);
  const paidFor = [ticketItem(catalog, ticket), ...extrasFor(ticket, extras).map(extraItem)];
  const items = paidFor.map(({ name, amount }) => ({ name, amount: partOf(amount) }));
  return {
    percent,
    paid: amountOf(paidFor),
    money: amountOf(items),
    bonusesBack: partOf(ticket.bonus),
    // A refund that the venue owes or chooses to give is never cut for bonuses that are gone.
    bonusesOwed: share === 'full' || isOwedInFull(showing, ticket) ? 0 : ticket.earned,
    items,
  };
}
