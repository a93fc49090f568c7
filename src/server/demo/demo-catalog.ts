import { tz } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { format } from 'date-fns/format';
import type { Hall } from '../../../scheme-engine/model/index.ts';
import type { Fee } from '../../contract/money.ts';
import type {
  CatalogDescription,
  EventDescription,
  LocalTime,
  ShowingDescription,
} from '../catalog/description/index.ts';
import type { Instant } from '../clock.ts';
import { hashOfHall, type NamedHall } from '../halls/publish-hall.ts';
import { AFTER_SALE_SHOP, afterSaleOf } from './demo-after-sale.ts';
import { BOOKING_SHOP, BOOKING_VENUES, bookingEvents } from './demo-booking.ts';
import { CONCERT, CUP_FINAL, OWN_HALL, SEAGULL, SEASON, SEASON_PLAYS } from './demo-events.ts';
import { demoImages, onPoster, POSTER_SHOP, THEATRE_PHOTOS } from './demo-poster.ts';
import { repertoire, type Slot } from './demo-repertoire.ts';
import { CATEGORIES, DEMO_SHOP, DEMO_VENUES, STANDARD_CATEGORY } from './demo-texts.ts';
import { arena, soldInClumps, stadium, theatre } from './halls/index.ts';

type Venue = keyof typeof DEMO_VENUES;
type Prices = NonNullable<ShowingDescription['prices']>;

const KOPECKS = 100;

const ROUBLES = {
  theatre: { A: 6500, B: 4800, C: 3500, D: 2400, E: 1500, F: 800 },
  season: { A: 15_600, B: 11_500, C: 8400, D: 5800, E: 3600, F: 1900 },
  arena: { A: 9500, B: 7000, C: 5200, D: 3800, E: 2900, F: 2000, floor: 4500 },
  stadium: { A: 12_000, B: 8000, C: 5500, D: 3500, E: 2200, F: 1200 },
};
const OWN_HALL_ROUBLES = [6000, 4500, 3500, 2500, 1800, 1200];

const SEAGULL_SLOTS: readonly Slot[] = [
  [1, '19:00', 0.55],
  [2, '14:00', 0.3],
  [2, '19:00', 0.7],
  [4, '19:00', 0.4],
  [6, '19:00', 0.35],
  [9, '14:00', 0.15],
  [9, '19:00', 0.25],
];
const CONCERT_SLOTS: readonly Slot[] = [
  [12, '20:00', 0.5],
  [13, '20:00', 0.3],
];

/** The demo shop as of `now`. A hall of one's own goes on sale beside the built-in ones. */
export function demoCatalog(now: Instant, ownHall?: Hall): CatalogDescription {
  const halls: Record<string, NamedHall> = {
    theatre: theatre(),
    arena: arena(),
    stadium: stadium(),
    ...(ownHall && { own: { hall: ownHall } }),
  };

  const hallHashes: Record<string, string> = {};

  function dayAhead(venue: Venue, days: number, time: string): LocalTime {
    const day = addDays(now, days, { in: tz(DEMO_VENUES[venue].timeZone) });
    return `${format(day, 'yyyy-MM-dd')} ${time}`;
  }

  function run(venue: Venue, hall: string, prices: Prices, slots: readonly Slot[]) {
    const hallHash = (hallHashes[hall] ??= hashOfHall(halls[hall]));
    const showings = slots.map(([days, time, shareSold], i): ShowingDescription => {
      const startsAt = dayAhead(venue, days, time);
      const soldElsewhere = partlySold(halls[hall].hall, shareSold, days + i);
      // A restart on another day or with another plan makes new showings, and orders keep the old.
      return { key: `${startsAt} ${hallHash}`, hall, startsAt, prices, soldElsewhere };
    });
    return { venue, showings };
  }

  function builtIn(
    venue: Venue,
    roubles: Record<string, number>,
    slots: readonly Slot[],
    fee?: Fee,
  ) {
    const prices = halls[venue].hall.zones.map((zone) => [
      zone,
      { category: CATEGORIES[zone], price: roubles[zone] * KOPECKS, fee },
    ]);
    return run(venue, venue, Object.fromEntries(prices), slots);
  }

  const events: EventDescription[] = [
    {
      key: 'theatre',
      ...SEAGULL,
      ...builtIn('theatre', ROUBLES.theatre, SEAGULL_SLOTS, { kind: 'percent', percent: 5 }),
    },
    {
      key: 'arena',
      ...CONCERT,
      ...builtIn('arena', ROUBLES.arena, CONCERT_SLOTS, { kind: 'amount', amount: 150 * KOPECKS }),
    },
    { key: 'stadium', ...CUP_FINAL, ...builtIn('stadium', ROUBLES.stadium, [[21, '18:30', 0.45]]) },
    {
      key: 'season',
      ...SEASON,
      ...builtIn('theatre', ROUBLES.season, [[14, '19:00', 0.3]]),
      composition: SEASON_PLAYS.map((title, i) => ({
        title,
        startsAt: dayAhead('theatre', 14 + 28 * i, '19:00'),
      })),
    },
    ...repertoire({
      dayAhead: (days, time) => dayAhead('theatre', days, time),
      inTheatre: (share, slots) => builtIn('theatre', scaled(ROUBLES.theatre, share), slots),
    }),
    ...bookingEvents(now),
  ];
  if (ownHall) {
    const sale = run('theatre', 'own', pricesForAnyHall(ownHall), [[7, '19:00', 0]]);
    events.push({ key: 'hall', ...OWN_HALL, ...sale });
  }
  return {
    shop: { ...DEMO_SHOP, ...POSTER_SHOP, ...BOOKING_SHOP, ...AFTER_SALE_SHOP },
    venues: { ...DEMO_VENUES, ...BOOKING_VENUES },
    halls: { ...halls, theatre: { ...halls.theatre, photos: THEATRE_PHOTOS } },
    images: demoImages(),
    events: onPoster(events).map((event) => ({
      ...event,
      ...afterSaleOf(event),
    })),
  };
}

/** To the nearest hundred roubles. */
const scaled = (roubles: Record<string, number>, share: number): Record<string, number> =>
  Object.fromEntries(
    Object.entries(roubles).map(([zone, sum]) => [zone, Math.round((sum * share) / 100) * 100]),
  );

function partlySold(
  hall: Hall,
  share: number,
  seed: number,
): { seatId: number; quantity: number }[] {
  if (share === 0) return [];
  const seats = soldInClumps(hall, share, seed).map((seatId) => ({ seatId, quantity: 1 }));
  const standing = hall.standing.map(({ capacity }, i) => ({
    seatId: hall.seats.count + i,
    quantity: Math.ceil(capacity * share),
  }));
  return [...seats, ...standing];
}

/** A plan says nothing of money, so its zones get falling prices in the order it names them. */
function pricesForAnyHall({ zones }: Hall): Prices {
  const zonesPerPrice = Math.max(1, zones.length / OWN_HALL_ROUBLES.length);
  return Object.fromEntries(
    zones.map((zone, i) => [
      zone,
      {
        category: zone || STANDARD_CATEGORY,
        price: OWN_HALL_ROUBLES[Math.floor(i / zonesPerPrice)] * KOPECKS,
      },
    ]),
  );
}
