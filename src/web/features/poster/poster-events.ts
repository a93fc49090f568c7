import type { AnswerOf } from '../../../contract/call.ts';
import { afishaCall } from '../../../contract/poster.ts';
import { type Reading, useAnswer } from '../../api/use-answer.ts';
import { useLanguage } from '../../i18n/language.ts';

export interface PosterEvent {
  readonly hash: string;
  readonly title: string;
  readonly description: string;
  readonly venue: string;
  readonly age: number;
  readonly takesYouthCard: boolean;
  readonly ticketsLeft: number;
  /** Soonest first. */
  readonly showings: readonly { readonly day: string; readonly time: string }[];
}

function toEvents({ action, calendar }: AnswerOf<typeof afishaCall>): PosterEvent[] {
  const showings = new Map(action.map((event) => [event.event_id, [] as typeof calendar]));
  for (const entry of calendar) showings.get(entry.event_id)?.push(entry);
  return action.map((event) => ({
    hash: event.hash_id,
    title: event.event,
    description: event.descript,
    venue: event.seatroot,
    age: event.age_from,
    takesYouthCard: event.usepushkarta === 1,
    ticketsLeft: event.totalticketcount,
    showings: showings.get(event.event_id)!.map((at) => ({ day: at.eventday, time: at.eventtime })),
  }));
}

export function usePosterEvents(): Reading<PosterEvent[]> {
  return useAnswer(afishaCall, { lang: useLanguage() }, toEvents);
}
