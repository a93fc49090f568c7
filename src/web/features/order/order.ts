import type { PlaceLabels } from '../../../../scheme-engine/model/index.ts';
import type { AnswerOf } from '../../../contract/call.ts';
import type { Money } from '../../../contract/money.ts';
import { ORDER_STATUS_ID, type orderViewCall, TICKET_TYPE } from '../../../contract/order.ts';
import { type Payment, toPayment } from './payment-state.ts';

export interface Order {
  readonly hash: string;
  readonly number: number;
  readonly status: keyof typeof ORDER_STATUS_ID;
  readonly payment: Payment;
  readonly printable: boolean;
  readonly buyer: { readonly name: string; readonly email: string; readonly phone: string };
  readonly groups: readonly TicketGroup[];
  readonly total: Money;
  readonly fee: Money;
}

/** The tickets for one showing. */
export interface TicketGroup {
  readonly id: number;
  readonly eventHash: string;
  readonly title: string;
  readonly venue: string;
  readonly address: string;
  readonly age: number;
  readonly day: string;
  readonly time: string;
  readonly tickets: readonly Ticket[];
  readonly total: Money;
  readonly fee: Money;
}

export interface Ticket {
  readonly id: number;
  readonly place: PlaceLabels;
  readonly category: string;
  /** With the fee. */
  readonly total: Money;
  readonly hasQr: boolean;
  readonly code: string | null;
  readonly qrImage: string | null;
}

type OrderAnswer = AnswerOf<typeof orderViewCall>;

function nameOf<Name extends string>(
  codes: Record<Name, number>,
  code: number | null,
): Name | undefined {
  return (Object.keys(codes) as Name[]).find((name) => codes[name] === code);
}

export function toOrder(answer: OrderAnswer, now: number): Order {
  const groupIds = new Set(answer.main.map((line) => line.action_group));
  return {
    hash: answer.hash,
    number: answer.ord_num,
    status: nameOf(ORDER_STATUS_ID, answer.demandstatusid)!,
    payment: toPayment(answer, now),
    printable: answer.printingAllowed,
    buyer: { name: answer.name, email: answer.email, phone: answer.phone },
    groups: [...groupIds].map((id) => toGroup(answer, id)),
    total: answer.demsumma,
    fee: sumOf(answer.service),
  };
}

function toGroup({ main, service }: OrderAnswer, id: number): TicketGroup {
  const lines = main.filter((line) => line.action_group === id);
  const [first] = lines;
  return {
    id,
    eventHash: first.hash_id,
    title: first.action,
    venue: first.seatroot,
    address: first.address,
    age: first.age_from,
    day: first.day,
    time: first.time,
    total: sumOf(lines),
    fee: sumOf(service.filter((fee) => fee.action_group === id)),
    tickets: lines.map((line) => ({
      id: line.id,
      place: { sector: line.sector, row: line.rowname, seat: line.seat },
      category: line.category,
      total: line.cost,
      hasQr: line.tickettype === TICKET_TYPE.qr,
      code: line.ticketcode,
      qrImage: line._qrcode,
    })),
  };
}

const sumOf = (lines: readonly { cost: Money }[]): Money =>
  lines.reduce((sum, line) => sum + line.cost, 0);
