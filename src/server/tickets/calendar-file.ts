import { createEvents, type DateArray, type EventAttributes } from 'ics';
import { utcDateOf } from '../../contract/days.ts';
import type { Language } from '../../contract/languages.ts';
import { NO_TIME } from '../../contract/poster.ts';
import type { ShopEvent } from '../catalog/catalog.ts';
import { performancesOf } from '../catalog/performances.ts';
import { dayAndTimeOf, localTimeOf } from '../catalog/venue-time.ts';
import { DAY_MS, type Instant } from '../clock.ts';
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
    const { venue } = showing.event;
    const own = tickets.filter(({ showing_id }) => showing_id === id);
    return performancesOf(showing).map(({ title, startsAt }, i): EventAttributes => ({
      // The file of a postponed showing replaces the entry that the first one made.
      uid: `${own[0].id}-${i}@${host}`,
      sequence: hasMoved(showing, own[0]) ? 1 : 0,
      title: say(title),
      ...spanOf(showing.event, startsAt),
      location: [say(venue.name), say(venue.address)].filter(Boolean).join(', '),
      description: [...new Set(own.map(place))].join('\n'),
    }));
  });
  const { error, value } = createEvents(entries, { productId: 'Parterre' });
  if (error) throw error;
  return value!;
}

/** A showing that lasts all day has a date and no time, so no zone moves it to the day before. */
function spanOf({ venue, minutes = USUAL_MINUTES }: ShopEvent, startsAt: Instant): EventAttributes {
  const { day, time } = dayAndTimeOf(localTimeOf(startsAt, venue.timeZone));
  if (time !== NO_TIME) {
    return {
      start: startsAt,
      startInputType: 'utc',
      startOutputType: 'utc',
      duration: { minutes },
    };
  }
  // An end, since the library writes a duration of whole days wrongly.
  const midnight = utcDateOf(day).getTime();
  return { start: dateOf(new Date(midnight)), end: dateOf(new Date(midnight + DAY_MS)) };
}

const dateOf = (utc: Date): DateArray => [
  utc.getUTCFullYear(),
  utc.getUTCMonth() + 1,
  utc.getUTCDate(),
];
