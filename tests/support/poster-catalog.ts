import type {
  CatalogDescription,
  EventDescription,
  ShopDetails,
} from '../../src/server/catalog/description/index.ts';

const DAY_MS = 86_400_000;

/** `yyyy-mm-dd` in UTC, which is also this catalog's time zone. */
export const dayAfter = (now: number, days: number) =>
  new Date(now + days * DAY_MS).toISOString().slice(0, 10);

/** Events of ten places each, ten days from `now` unless they say otherwise. */
export function posterCatalog(
  now: number,
  events: readonly Partial<EventDescription>[],
  shop: Partial<ShopDetails> = {},
): CatalogDescription {
  return {
    shop: {
      name: 'Test shop',
      languages: ['en', 'ru'],
      currency: 'RUB',
      rules: [],
      consents: [],
      ...shop,
    },
    venues: { house: { name: 'The House', address: '1 Main Street', timeZone: 'UTC' } },
    halls: {},
    images: {
      dot: {
        type: 'image/svg+xml',
        body: Buffer.from(
          '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2"><circle r="1"/></svg>',
        ),
      },
    },
    events: events.map((own, i) => ({
      key: `event-${i}`,
      title: `Event ${i}`,
      summary: '',
      venue: 'house',
      ageFrom: 0,
      ticketLimit: 10,
      cards: ['bank'],
      quotas: { main: 10 },
      prices: { main: { price: 1000 } },
      showings: [{ startsAt: `${dayAfter(now, 10)} 19:00` }],
      ...own,
    })),
  };
}
