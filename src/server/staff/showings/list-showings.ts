import type { AnswerOf, RequestOf } from '../../../contract/call.ts';
import type { Language } from '../../../contract/languages.ts';
import type { showingsCall, ShowingTitle } from '../../../contract/staff/showings.ts';
import type { Showing } from '../../catalog/catalog.ts';
import { finalEntryOf, performancesOf } from '../../catalog/performances.ts';
import { isoDayOf } from '../../catalog/venue-time.ts';
import { HOUR_MS } from '../../clock.ts';
import { availabilityOf } from '../../inventory/availability.ts';
import { inLanguage } from '../../language/text.ts';
import type { Shop } from '../../shop.ts';

const MAX_LISTED = 50;

/** A ticket for an exhibition's morning is still good that evening. */
const CURRENT_FOR_MS = 14 * HOUR_MS;

export function titleOf(showing: Showing, lang: Language): ShowingTitle {
  const { id, event, day, time, cancelled, postponed } = showing;
  const [title, venue] = [event.title, event.venue.name].map((text) => inLanguage(text, lang));
  return { id, title, venue, day, time, cancelled, postponed };
}

export async function listShowings(
  shop: Shop,
  { from, eventId, lang }: RequestOf<typeof showingsCall>,
): Promise<AnswerOf<typeof showingsCall>> {
  const catalog = await shop.catalog();
  const now = shop.clock();
  const isCurrent = (showing: Showing): boolean =>
    now < performancesOf(showing).at(-1)!.startsAt + CURRENT_FOR_MS || now < finalEntryOf(showing);
  const isLateEnough = (showing: Showing): boolean =>
    from ? isoDayOf(showing.day) >= from : isCurrent(showing);
  const found = [...catalog.showings.values()].filter(
    (showing) => showing.event.id === (eventId ?? showing.event.id) && isLateEnough(showing),
  );
  const listed = found.slice(0, MAX_LISTED);
  const availability = await availabilityOf(shop, listed);
  return {
    events: [...catalog.events.values()].map(({ id, title }) => ({
      id,
      title: inLanguage(title, lang),
    })),
    showings: listed.map((showing, i) => ({
      ...titleOf(showing, lang),
      left: availability[i].ticketsLeft,
    })),
    more: found.length > listed.length,
  };
}
