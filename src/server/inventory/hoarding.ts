import { oncePerHall } from '../../../scheme-engine/model/index.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { Refusal } from '../refusal.ts';
import type { Visitor } from '../visitors/visitor.ts';
import type { Locked } from './selection.ts';

/** Enough for a school trip. In a large hall, a mobile network may put more behind one address. */
const LEAST_HOLDS_PER_ADDRESS = 300;
const SHARE_OF_HALL = 0.05;

const defaultLimit = oncePerHall(({ seats, standing }) => {
  const capacity = standing.reduce((sum, area) => sum + area.capacity, seats.count);
  return Math.max(LEAST_HOLDS_PER_ADDRESS, Math.round(SHARE_OF_HALL * capacity));
});

/** Called after claiming. A visitor's token costs nothing, so this limit is on the address. */
export async function checkHoarding(
  { shop }: Catalog,
  { stock: { trx, showingId, now }, hall }: Omit<Locked, 'places'>,
  visitors: readonly Visitor[],
): Promise<void> {
  const addresses = visitors.flatMap(({ address }) => address ?? []);
  if (addresses.length === 0) return;
  const liveIn = (table: 'seat_claims' | 'counter_claims') =>
    trx
      .selectFrom(table)
      .select('address')
      .where('address', 'in', addresses)
      .where('showing_id', '=', showingId)
      .where('held_until', '>', now);
  const claims = liveIn('seat_claims')
    .select((eb) => eb.lit<number>(1).as('quantity'))
    .unionAll(liveIn('counter_claims').select('quantity'));
  const hoarder = await trx
    .selectFrom(claims.as('claims'))
    .select('address')
    .groupBy('address')
    .having(({ fn }) => fn.sum('quantity'), '>', shop.holdsPerAddress ?? defaultLimit(hall))
    .executeTakeFirst();
  if (hoarder) throw new Refusal('too-many-holds');
}
