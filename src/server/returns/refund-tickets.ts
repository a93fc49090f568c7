import { type Money, sumOf } from '../../contract/money.ts';
import { withheldFor } from '../../contract/return.ts';
import { giveBack, withdraw } from '../allowances/allowances.ts';
import { bonusAllowance } from '../discounts/bonuses.ts';
import { spread } from '../discounts/spread.ts';
import { extrasOf } from '../offers/extras.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { isValid, ticketsOf, type Ticket } from '../orders/order.ts';
import { voidTickets } from '../orders/void-tickets.ts';
import { amountOf } from '../payments/receipt.ts';
import { requestRefund } from '../refunds/request-refund.ts';
import { describeTickets, writeToBuyer } from '../orders/order-letters.ts';
import { quoteRefund, type RefundQuote, type RefundShare } from './quote-refund.ts';

export interface RefundTerms {
  readonly share: RefundShare;
  readonly reason: string;
  readonly evenIfUsed?: boolean;
  /** For a caller that writes to the buyer itself. */
  readonly withoutLetter?: boolean;
}

export interface Refunded {
  readonly tickets: readonly Ticket[];
  readonly amount: Money;
}

/**
 * The one way to refund tickets: voids them with their extras, settles the bonuses and asks the
 * bank for the money. Of an order that no bank paid for, the sum is only recorded. Tickets that are
 * already void are passed over, so a repeat changes nothing.
 */
export async function refundTickets(
  locked: LockedOrder,
  ids: readonly number[],
  { share, reason, evenIfUsed, withoutLetter }: RefundTerms,
): Promise<Refunded> {
  const { trx, catalog, order } = locked;
  const tickets = await voidTickets(locked, ids, { evenIfUsed });
  if (tickets.length === 0) return { tickets, amount: 0 };

  const extras = await extrasOf(trx, order.id);
  const quotes = tickets.map((ticket) => quoteRefund(catalog, ticket, extras, share));
  const withheld = await settleBonuses(locked, tickets, quotes);
  const kept = spread(
    withheld,
    quotes.map(({ money }) => money),
  );
  const items = quotes.map((quote, i) => {
    const cuts = spread(
      kept[i],
      quote.items.map(({ amount }) => amount),
    );
    return quote.items.map(({ name, amount }, j) => ({ name, amount: amount - cuts[j] }));
  });

  const refundId = await requestRefund(locked, items.flat(), reason);
  for (const [i, { id }] of tickets.entries()) {
    await trx
      .updateTable('tickets')
      .set({ refunded: amountOf(items[i]), refund_reason: reason, refund_id: refundId })
      .where('id', '=', id)
      .execute();
  }
  if (!(await ticketsOf(trx, order.id)).some(isValid)) await giveBack(trx, order.id, 'promo');

  const refunded = { tickets, amount: amountOf(items.flat()) };
  if (!withoutLetter) await tellBuyer(locked, refunded, refundId !== undefined);
  return refunded;
}

/** Gives back what was spent and takes back what was earned. Returns the money withheld instead. */
async function settleBonuses(
  { trx, now, order }: LockedOrder,
  tickets: readonly Ticket[],
  quotes: readonly RefundQuote[],
): Promise<Money> {
  if (order.card_owner_id === null) return 0;
  const back = sumOf(quotes.map(({ bonusesBack }) => bonusesBack));
  await giveBack(trx, order.id, 'bonus', back);
  const earned = sumOf(tickets.map((ticket) => ticket.earned));
  const taken = await withdraw(trx, bonusAllowance(order.card_owner_id), earned, now);
  return withheldFor(quotes, taken - back);
}

function tellBuyer(
  locked: LockedOrder,
  { tickets, amount }: Refunded,
  byBank: boolean,
): Promise<void> {
  const { catalog, order } = locked;
  return writeToBuyer(locked, (wording) => {
    const { t, money } = wording;
    return {
      subject: t('mail.order.refund-subject', { number: order.id }),
      paragraphs: [
        t('mail.order.refund'),
        ...describeTickets(catalog, tickets, wording),
        ...(byBank ? [t('mail.order.refund-sum', { total: money(amount) })] : []),
      ],
      link: { label: t('mail.order.open'), path: `/order/${order.hash}` },
    };
  });
}
