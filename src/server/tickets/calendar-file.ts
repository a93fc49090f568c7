import { createEvents, type EventAttributes } from 'ics';
import type { Language } from '../../contract/languages.ts';
import { performancesOf } from '../catalog/performances.ts';
import { hasMoved } from '../returns/refund-scale.ts';
import type { OrderContents } from '../orders/order-contents.ts';
import { wordingIn } from './wording.ts';

/** For an event that does not say how long it is. */
const USUAL_MINUTES = 120;

/** Times are in UTC, which every calendar shows rightly. Calendars get shared, so it has no link. */
export function calendarFileOf(
  { catalog, order, tickets }: OrderContents,
  lang: Language,
  host: string,
): string {
  const { say, place } = wordingIn(lang, order.currency);
  const entries = [...new Set(tickets.map(({ showing_id }) => showing_id))].flatMap((id) => {
    const showing = catalog.showings.get(id)!;
    const { venue, minutes = USUAL_MINUTES } = showing.event;
    const own = tickets.filter(({ showing_id }) => showing_id === id);
    return performancesOf(showing).map(({ title, startsAt }, i): EventAttributes => ({
      // The file of a postponed showing replaces the entry that the first one made.
      uid: `${own[0].id}-${i}@${host}`,
      sequence: hasMoved(showing, own[0]) ? 1 : 0,
      title: say(title),
      start: startsAt,
      startInputType: 'utc',
      startOutputType: 'utc',
      duration: { minutes },
      location: [say(venue.name), say(venue.address)].filter(Boolean).join(', '),
      description: [...new Set(own.map(place))].join('\n'),
    }));
  });
  const { error, value } = createEvents(entries, { productId: 'Parterre' });
  if (error) throw error;
  return value!;
}
