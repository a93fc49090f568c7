import { type AnswerOf, type RequestOf, toFlag } from '../../contract/call.ts';
import type { afishaCall } from '../../contract/poster.ts';
import { type ShopEvent, showingsOnSale } from '../catalog/catalog.ts';
import { availabilityOf } from '../inventory/availability.ts';
import { inLanguage } from '../language/text.ts';
import type { Shop } from '../shop.ts';

export async function answerAfisha(
  shop: Shop,
  { lang }: RequestOf<typeof afishaCall>,
): Promise<AnswerOf<typeof afishaCall>> {
  const now = shop.clock();
  const showings = [...(await shop.catalog()).events.values()].flatMap((event) =>
    showingsOnSale(event, now),
  );
  const availability = await availabilityOf(shop, showings);
  const totals = new Map<ShopEvent, number>();
  for (const [i, { event }] of showings.entries()) {
    totals.set(event, (totals.get(event) ?? 0) + availability[i].ticketsLeft);
  }
  return {
    action: [...totals].map(([event, total]) => ({
      event_id: event.id,
      hash_id: event.key,
      event: inLanguage(event.title, lang),
      descript: inLanguage(event.summary, lang),
      seatroot: inLanguage(event.venue.name, lang),
      age_from: event.ageFrom,
      usepushkarta: toFlag(event.cards.includes('youth')),
      totalticketcount: total,
    })),
    calendar: showings.map((showing, i) => ({
      event_id: showing.event.id,
      eventday: showing.day,
      eventtime: showing.time,
      ticketcount: availability[i].ticketsLeft,
    })),
  };
}
