import { EXTENDABLE_SECONDS } from '../../contract/cart.ts';
import { knownShowing } from '../catalog/catalog.ts';
import { pricedHall } from '../catalog/priced-hall.ts';
import { type Instant, MINUTE_MS, SECOND_MS } from '../clock.ts';
import type { Database } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { type Claim, claimPlaces, claimsOf } from '../inventory/claims.ts';
import { lockAll } from '../inventory/selection.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import type { Visitor } from '../visitors/visitor.ts';

/** WCAG asks that a time limit can be extended at least ten times. */
export const MAX_EXTENSIONS = 10;
const EXTENSION_MS = 5 * MINUTE_MS;
/** The buyer's clock may run a little ahead, and the seats of one choice end a little apart. */
const LEEWAY_MS = MINUTE_MS;

export async function extendHolds(shop: Shop, { visitor, address }: Visitor): Promise<void> {
  const catalog = await shop.catalog();
  const ending = await endingHolds(shop.db, visitor, shop.clock());
  if (ending.length > 0 && !ending.some(isExtendable)) throw new Refusal('hold-not-extendable');
  const ids = [...new Set(ending.map(({ showingId }) => showingId))].sort((a, b) => a - b);
  const halls = await Promise.all(ids.map((id) => pricedHall(shop, knownShowing(catalog, id))));

  await transact(shop.db, async (trx) => {
    const now = shop.clock();
    const locked = await lockAll(trx, halls, now);
    const holds = (await endingHolds(trx, visitor, now)).filter(isExtendable);
    for (const { stock, hall } of locked) {
      const extended = holds
        .filter(({ showingId }) => showingId === stock.showingId)
        .map((hold) => ({ ...hold, until: undefined, extensions: hold.extensions + 1 }));
      const cart = { visitor, orderId: null, address };
      await claimPlaces(stock, hall, extended, cart, now + EXTENSION_MS);
    }
  });
}

const isExtendable = ({ extensions }: Claim): boolean => extensions < MAX_EXTENSIONS;

async function endingHolds(db: Database, visitor: string, now: Instant): Promise<Claim[]> {
  const soon = now + EXTENDABLE_SECONDS * SECOND_MS + LEEWAY_MS;
  const claims = await claimsOf(db, visitor, now);
  return claims.filter(({ orderId, until }) => orderId === null && until <= soon);
}
