import type { Money } from '../../../contract/money.ts';
import { TICKET_TYPE, type TicketLine } from '../../../contract/order.ts';
import { nameOf, type TicketFacts, toTicketFacts } from '../../api/ticket-facts.ts';

/** The showing that a ticket is for. */
export interface Occasion {
  readonly id: number;
  readonly eventHash: string;
  readonly seated: boolean;
  readonly title: string;
  readonly venue: string;
  readonly address: string;
  readonly age: number;
  readonly day: string;
  readonly time: string;
  readonly change: TicketLine['change'];
  /** The performances of a season ticket. */
  readonly composition: readonly { title: string; day: string; time: string }[];
}

export interface Ticket extends TicketFacts {
  readonly occasion: Occasion;
  readonly marks: number;
  readonly admits: number;
  /** With the fee, before discounts. */
  readonly total: Money;
  readonly codeKind: keyof typeof TICKET_TYPE;
  /** These are null unless the ticket is paid for and valid. */
  readonly code: string | null;
  readonly picture: string | null;
  readonly hash: string | null;
}

export function toTicket(line: TicketLine): Ticket {
  const codeKind = nameOf(TICKET_TYPE, line.tickettype) ?? 'barcode';
  return {
    ...toTicketFacts(line),
    occasion: {
      id: line.action_group,
      eventHash: line.hash_id,
      seated: line.useseatsvg === 1,
      title: line.action,
      venue: line.seatroot,
      address: line.address,
      age: line.age_from,
      day: line.day,
      time: line.time,
      change: line.change,
      composition: line.composition.map(({ action, day, time }) => ({ title: action, day, time })),
    },
    marks: line.marks,
    admits: line.admits,
    total: line.cost,
    codeKind,
    code: line.ticketcode,
    picture: codeKind === 'qr' ? line._qrcode : line._barcode,
    hash: line.tickethash_id,
  };
}

export const isCalledOff = ({ occasion }: Ticket): boolean => occasion.change === 'cancelled';
