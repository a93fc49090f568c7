import type { AnswerOf } from '../../../contract/call.ts';
import type { Money } from '../../../contract/money.ts';
import type { Refundable, returnViewCall } from '../../../contract/return.ts';
import { type TicketFacts, toTicketFacts } from '../../api/ticket-facts.ts';

export interface Return {
  readonly orderNumber: number;
  readonly buyer: { readonly name: string; readonly email: string; readonly phone: string };
  readonly isLinkGood: boolean;
  readonly groups: readonly ReturnGroup[];
  readonly tickets: readonly ReturnTicket[];
  readonly bonusesOnCard: Money;
  readonly reasons: readonly { id: number; name: string; description: string }[];
  readonly consent: string;
  readonly today: string;
}

export interface ReturnGroup {
  readonly id: number;
  readonly title: string;
  readonly day: string;
  readonly time: string;
  /** By this device's clock. Null when the group takes no applications online. */
  readonly deadline: number | null;
  readonly tickets: readonly ReturnTicket[];
}

export interface ReturnTicket extends TicketFacts, Refundable {
  readonly count: number;
  readonly paid: Money;
  readonly percent: number;
  readonly deadline: number | null;
  readonly applicationId: number | null;
  readonly reasonId: number | null;
  /** Part of the application that the page's link confirms. */
  readonly toConfirm: boolean;
}

type Answer = AnswerOf<typeof returnViewCall>;

export function toReturn(answer: Answer, now: number): Return {
  const { rows } = answer;
  const [first] = rows;
  const tickets = rows.map((row) => toTicket(row, now));
  return {
    orderNumber: first.ord_num,
    buyer: { name: first.owner_name, email: first.email, phone: first.phone },
    isLinkGood: answer.error_code === 0,
    tickets,
    groups: [...new Set(rows.map(({ sortnum }) => sortnum))].map((id) => {
      const { action: title, day, time } = rows.find(({ sortnum }) => sortnum === id)!;
      const own = tickets.filter((_, i) => rows[i].sortnum === id);
      const [{ deadline }] = own;
      return { id, title, day, time, deadline, tickets: own };
    }),
    bonusesOnCard: answer.bonusesOnCard,
    reasons: answer.reasons.map(({ id, name, descript }) => ({ id, name, description: descript })),
    consent: answer.text,
    today: answer.date,
  };
}

function toTicket(row: Answer['rows'][number], now: number): ReturnTicket {
  const { datime, returndatime } = row;
  return {
    ...toTicketFacts(row),
    count: row.quant,
    paid: row.cost,
    percent: row.percent,
    money: row.summa,
    bonusesBack: row.bonusesBack,
    bonusesOwed: row.bonusesOwed,
    // The device's clock may be wrong, so only the time that is left is taken from the server.
    deadline: returndatime === null ? null : now + Date.parse(returndatime) - Date.parse(datime),
    applicationId: row.return_id,
    reasonId: row.returnreason_id,
    toConfirm: row.toConfirm,
  };
}

/** Whether the ticket has a checkbox. */
export const isReturnable = ({ status, used, deadline }: ReturnTicket): boolean =>
  status === 'kept' && !used && deadline !== null;
