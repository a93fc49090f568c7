import { type Money, sumOf } from '../../../contract/money.ts';
import { ORDER_STATUS_ID, type OrderView } from '../../../contract/order.ts';
import { nameOf } from '../../api/ticket-facts.ts';
import { type Payment, toPayment } from './payment-state.ts';
import { type Occasion, type Ticket, toTicket } from './ticket.ts';

export interface Order {
  readonly hash: string;
  readonly number: number;
  readonly status: keyof typeof ORDER_STATUS_ID;
  readonly payment: Payment;
  readonly awaitsNames: boolean;
  readonly printable: boolean;
  readonly returnable: boolean;
  readonly buyer: { readonly name: string; readonly email: string; readonly phone: string };
  readonly car: string | null;
  readonly tickets: readonly Ticket[];
  readonly groups: readonly TicketGroup[];
  readonly offers: readonly Offer[];
  readonly extras: readonly Extra[];
  readonly loyalty: Loyalty;
  readonly total: Money;
  readonly fee: Money;
  readonly refunded: Money;
}

/** The tickets for one showing. */
export interface TicketGroup {
  readonly occasion: Occasion;
  readonly tickets: readonly Ticket[];
  readonly total: Money;
  readonly fee: Money;
}

/** Something that can be added to one ticket. */
export interface Offer {
  readonly id: string;
  /** Offers of one kind share `limit`. */
  readonly kind: string;
  readonly limit: number;
  readonly ticketId: number;
  readonly name: string;
  readonly description: string;
  readonly price: Money;
  /** What the call that adds it takes. */
  readonly request: OrderView['addToping'][number];
}

export interface Extra {
  readonly id: number;
  readonly ticketId: number;
  readonly name: string;
  readonly price: Money;
  readonly removable: boolean;
}

export interface Loyalty {
  readonly takesPromoCodes: boolean;
  readonly takesBonuses: boolean;
  readonly promoCode: string | null;
  readonly discount: Money;
  /** Null when nobody is signed in. */
  readonly card: { code: string; balance: Money; available: Money } | null;
  readonly spent: Money;
  readonly earned: Money;
}

export function toOrder(answer: OrderView, now: number): Order {
  const tickets = answer.main.map(toTicket);
  const groupIds = new Set(tickets.map(({ occasion }) => occasion.id));
  return {
    hash: answer.hash,
    number: answer.ord_num,
    status: nameOf(ORDER_STATUS_ID, answer.demandstatusid)!,
    payment: toPayment(answer, now),
    awaitsNames: answer.awaitsNames,
    printable: answer.printingAllowed,
    returnable: answer.returnAllowed,
    buyer: { name: answer.name, email: answer.email, phone: answer.phone },
    car: answer.carnumber,
    tickets,
    groups: [...groupIds].map((id) => {
      const own = tickets.filter(({ occasion }) => occasion.id === id);
      const fee = answer.service.find(({ action_group }) => action_group === id)?.cost ?? 0;
      return {
        occasion: own[0].occasion,
        tickets: own,
        total: sumOf(own.map((t) => t.total)),
        fee,
      };
    }),
    offers: answer.addToping.map((line) => ({
      id: line.uid,
      kind: `${line.package_id} ${line.price_id}`,
      limit: line.limit,
      ticketId: line.parent_id,
      name: line.action,
      description: line.descript,
      price: line.cost,
      request: line,
    })),
    extras: answer.toping.map((line) => ({
      id: line.id,
      ticketId: line.parent_id,
      name: line.action,
      price: line.cost,
      removable: line.candelete === 1,
    })),
    loyalty: toLoyalty(answer.discountData),
    total: answer.demsumma,
    fee: sumOf(answer.service.map(({ cost }) => cost)),
    refunded: answer.returnedsumma,
  };
}

function toLoyalty(data: OrderView['discountData']): Loyalty {
  const { cardCode: code, totalBalance: balance, availableBonuses: available } = data;
  return {
    takesPromoCodes: !data.isBlocked && (data.hasPromoCodes === 1 || data.promoCode !== null),
    takesBonuses: !data.isBlocked && (data.hasBonuses === 1 || data.useBonuses > 0),
    promoCode: data.promoCode,
    discount: data.totalDiscount,
    card: code === null ? null : { code, balance, available },
    spent: data.useBonuses,
    earned: data.chargedBonus,
  };
}

/** The props of whatever can change the order. `refresh` resolves once the page shows the result. */
export interface OrderProps {
  readonly order: Order;
  readonly refresh: () => Promise<unknown>;
}
