import type { Hall, SeatId } from '../../scheme-engine/model/index.ts';
import { applyCatalog } from '../../src/server/catalog/apply-catalog.ts';
import { catalogReader } from '../../src/server/catalog/read-catalog.ts';
import { DAY_MS } from '../../src/server/clock.ts';
import type { Database } from '../../src/server/database/tables.ts';
import { openTokens } from '../../src/server/visitors/tokens.ts';

export const EVENT = 'final';

export interface BenchShop {
  readonly showingIds: readonly number[];
  readonly newToken: () => string;
  /** The body of an order, as the browser sends it. */
  readonly orderOf: (showingId: number, seats: readonly SeatId[]) => object;
}

/** Puts one event on sale, with a showing for each list of seats already sold. */
export async function openBenchShop(
  db: Database,
  hall: Hall,
  sold: readonly (readonly SeatId[])[],
): Promise<BenchShop> {
  const dayAhead = (days: number): string =>
    new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
  await applyCatalog(
    db,
    {
      shop: { name: 'Benchmark', languages: ['en'], currency: 'RUB', rules: [], consents: [] },
      venues: { ground: { name: 'Ground', address: 'Ground Road', timeZone: 'UTC' } },
      halls: { hall: { hall } },
      events: [
        {
          key: EVENT,
          venue: 'ground',
          title: 'The Final',
          summary: '',
          ageFrom: 0,
          ticketLimit: 20,
          cards: ['bank'],
          hall: 'hall',
          prices: Object.fromEntries(
            hall.zones.map((zone, i) => [zone, { price: 100_000 + 33_333 * i }]),
          ),
          fee: { kind: 'percent', percent: 7.5 },
          showings: sold.map((seats, i) => ({
            startsAt: `${dayAhead(2 + i)} 19:00`,
            soldElsewhere: seats.map((seatId) => ({ seatId, quantity: 1 })),
          })),
        },
      ],
    },
    Date.now(),
  );
  const event = (await catalogReader(db)()).events.get(EVENT)!;
  const tokens = await openTokens(db, Date.now);
  return {
    showingIds: event.showings.map(({ id }) => id),
    newToken: () => tokens.renew(undefined),
    orderOf: (calendarId, seats) => ({
      lang: 'en',
      action_id: event.id,
      calendarId,
      tickets: seats.map((seat_id) => ({ seat_id, quantity: 1 })),
      fio: `Buyer of seat ${seats[0]}`,
      phone: `+7916${String(seats[0]).padStart(7, '0')}`,
      email: `buyer${seats[0]}@example.org`,
    }),
  };
}
