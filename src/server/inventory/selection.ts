import { placeCount, type SeatId, standingAreaOf } from '../../../scheme-engine/model/index.ts';
import { MAX_TICKETS } from '../../contract/cart.ts';
import { type Catalog, isOnSale, knownShowing, type ShopEvent } from '../catalog/catalog.ts';
import { type PricedHall, pricedHall } from '../catalog/priced-hall.ts';
import type { Instant } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { type LockedStock, lockStock, type Place } from './stock.ts';

/** So many tickets of one type for one place, as a buyer asks for them. */
export interface Line {
  readonly showingId: number;
  readonly seatId: SeatId;
  /** The first type on sale when not given. */
  readonly type?: number;
  readonly quantity: number;
  /** The hall that the buyer saw. */
  readonly hallHash?: string;
}

export type ChosenPlace = Required<Place>;

/** What a buyer wants of one showing. */
export interface Selection extends PricedHall {
  readonly places: readonly ChosenPlace[];
}

export type Locked<S extends PricedHall = Selection> = S & { readonly stock: LockedStock };

export const peopleOn = ({ ticketTypes }: ShopEvent, type: number): number =>
  ticketTypes?.[type]?.admits ?? 1;

/** Groups lines by showing, in the order in which stocks must be locked, and refuses nonsense. */
export async function selectionsOf(
  shop: Shop,
  catalog: Catalog,
  lines: readonly Line[],
): Promise<Selection[]> {
  if (lines.reduce((sum, { quantity }) => sum + quantity, 0) > MAX_TICKETS) {
    throw new Refusal('limit');
  }
  const selections: Selection[] = [];
  for (const id of new Set(lines.map(({ showingId }) => showingId).sort((a, b) => a - b))) {
    const priced = await pricedHall(shop, knownShowing(catalog, id));
    const own = lines.filter(({ showingId }) => showingId === id);
    selections.push({ ...priced, places: placesOf(priced, own) });
  }
  return selections;
}

function placesOf({ showing, hall, priceOf }: PricedHall, lines: readonly Line[]): ChosenPlace[] {
  const malformed = (): Error => new Refusal('bad-request', { field: 'tickets' });
  const typesBySeat = new Map<SeatId, number[]>();
  const named = new Set<string>();
  for (const { seatId, type = priceOf(seatId)?.firstType ?? 0, quantity, hallHash } of lines) {
    if (hallHash && hallHash !== showing.hallHash) throw new Refusal('showing-changed');
    const isRepeat = named.size === named.add(`${seatId}/${type}`).size;
    if (isRepeat || seatId >= placeCount(hall)) throw malformed();
    const added = Array.from({ length: quantity }, () => type);
    typesBySeat.set(seatId, [...(typesBySeat.get(seatId) ?? []), ...added]);
  }
  return [...typesBySeat].map(([seatId, types]) => {
    const quantity = types.reduce((people, type) => people + peopleOn(showing.event, type), 0);
    if (quantity > 1 && !standingAreaOf(hall, seatId)) throw malformed();
    return { seatId, quantity, types: types.sort((a, b) => a - b) };
  });
}

export async function lockAll<S extends PricedHall>(
  trx: Transaction,
  selections: readonly S[],
  now: Instant,
): Promise<Locked<S>[]> {
  const locked: Locked<S>[] = [];
  for (const selection of selections) {
    locked.push({ ...selection, stock: await lockStock(trx, selection.showing, now) });
  }
  return locked;
}

export function checkOnSale(selection: Locked, places = selection.places): void {
  const { showing, stock } = selection;
  if (stock.closed || !isOnSale(showing, stock.now)) throw new Refusal('not-on-sale');
  checkPriced(selection, places);
}

export function checkPriced({ showing, priceOf }: PricedHall, places: Selection['places']): void {
  const unpriced = places
    .filter(({ seatId, types }) =>
      types.some((type) => typeof priceOf(seatId)?.byType[type] !== 'number'),
    )
    .map(({ seatId }) => seatId);
  if (unpriced.length > 0) {
    throw new Refusal('seat-taken', { calendar_id: showing.id, seat_ids: unpriced });
  }
}
