import { oncePerHall } from '../../../scheme-engine/model/index.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { Refusal } from '../refusal.ts';
import type { Locked } from './selection.ts';

/** Enough for a school trip. In a large hall, a mobile network may put more behind one address. */
const LEAST_HOLDS_PER_ADDRESS = 300;
const SHARE_OF_HALL = 0.05;

const defaultLimit = oncePerHall(({ seats, standing }) => {
  const capacity = standing.reduce((sum, area) => sum + area.capacity, seats.count);
  return Math.max(LEAST_HOLDS_PER_ADDRESS, SHARE_OF_HALL * capacity);
});

/** Called after claiming. A visitor's token costs nothing, so this limit is on the address. */
export async function checkHoarding(
  { shop }: Catalog,
  { stock: { trx, showingId, now }, hall }: Locked,
  address: string | undefined,
): Promise<void> {
  if (address === undefined) return;
  const liveIn = (table: 'seat_claims' | 'counter_claims') =>
    trx
      .selectFrom(table)
      .where('address', '=', address)
      .where('showing_id', '=', showingId)
      .where('held_until', '>', now);
  const counts = await liveIn('seat_claims')
    .select(({ fn }) => fn.countAll<number>().as('held'))
    .unionAll(liveIn('counter_claims').select(({ fn }) => fn.sum<number>('quantity').as('held')))
    .execute();
  const held = counts.reduce((sum, count) => sum + (count.held ?? 0), 0);
  if (held > (shop.holdsPerAddress ?? defaultLimit(hall))) throw new Refusal('too-many-holds');
}
