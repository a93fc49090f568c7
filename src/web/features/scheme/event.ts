import type { AnswerOf } from '../../../contract/call.ts';
import { schemeCall } from '../../../contract/scheme.ts';
import { type Showing, toShowing } from '../../api/showing.ts';
import { type Reading, useAnswer } from '../../api/use-answer.ts';
import type { TicketType } from '../../cart/cart.ts';
import { type EventDetails, toEventDetails } from '../../checkout/event.ts';
import { useLanguage } from '../../i18n/language.ts';

/** For dates that go on or off sale, and for counts until a showing's stream brings them. */
const REFRESH_MS = 60_000;

export interface SeatedEvent extends EventDetails {
  readonly showings: readonly ShowingOnSale[];
  /** None when the event sells one kind of ticket. */
  readonly ticketTypes: readonly TicketType[];
  /** A choice may not strand a single seat. */
  readonly forbidsLoneSeats: boolean;
}

export interface ShowingOnSale extends Showing {
  readonly ticketsLeft: number;
}

function toEvent(answer: AnswerOf<typeof schemeCall>): SeatedEvent {
  return {
    ...toEventDetails(answer),
    showings: answer.calendar.map((item) => ({ ...toShowing(item), ticketsLeft: item.quant })),
    ticketTypes: answer.ticket_types.map((type) => ({
      id: type.clientcategory_id,
      name: type.name,
      note: type.descript,
    })),
    forbidsLoneSeats: answer.action.no_lone_seats === 1,
  };
}

export function useEvent(hash: string): Reading<SeatedEvent> {
  return useAnswer(schemeCall, { hash, lang: useLanguage() }, toEvent, {
    refreshInterval: REFRESH_MS,
  });
}
