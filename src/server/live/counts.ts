import type { Counts } from '../../contract/live.ts';
import { type Showing, showingsOnSale } from '../catalog/catalog.ts';
import { availabilityOf } from '../inventory/availability.ts';
import type { Shop } from '../shop.ts';

/** For each watched showing, the tickets left on the other dates of its event. */
export async function countOtherDates(shop: Shop, watched: readonly Showing[]): Promise<Counts[]> {
  const now = shop.clock();
  const others = watched.map((showing) =>
    showingsOnSale(showing.event, now).filter((other) => other !== showing),
  );
  const all = [...new Set(others.flat())];
  const stocks = await availabilityOf(shop, all);
  const left = new Map(all.map((showing, i) => [showing, stocks[i].ticketsLeft]));
  return others.map((own) => own.map((showing) => [showing.id, left.get(showing)!]));
}
