import type { SeatId } from '../../../scheme-engine/model/index.ts';
import type { Change, Counts } from '../../contract/live.ts';
import type { Showing } from '../catalog/catalog.ts';
import { transact } from '../database/transaction.ts';
import { type Availability, availabilityOf, seatChangesSince } from '../inventory/availability.ts';
import { releaseLapsedSeats } from '../inventory/seats.ts';
import { lockStock } from '../inventory/stock.ts';
import type { Shop } from '../shop.ts';
import {
  askToReload,
  changeMessage,
  countsMessage,
  HEARTBEAT,
  send,
  type Viewer,
} from './viewer.ts';

/** Past this, the map call's bit for each seat is smaller than the list. */
const MAX_SEATS_IN_CHANGE = 10_000;

/**
 * Everyone who watches one showing on this server. Each seat's row carries the version that last
 * changed it, so what any viewer lacks is one query away, after a restart too.
 */
export class Channel {
  readonly #shop: Shop;
  /** Viewers by the version that they have been brought up to. */
  readonly #cohorts = new Map<number, Set<Viewer>>();
  readonly #joining = new Set<Viewer>();
  /** What the cohorts have been told of the other dates. */
  #counts = new Map<number, number>();
  #last: { readonly revision: string; readonly version: number; readonly left: number } | undefined;

  constructor(shop: Shop) {
    this.#shop = shop;
  }

  get isEmpty(): boolean {
    return this.#joining.size === 0 && [...this.#cohorts.values()].every(({ size }) => size === 0);
  }

  join(viewer: Viewer): void {
    this.#joining.add(viewer);
    viewer.stream.on('close', () => {
      for (const group of [this.#joining, ...this.#cohorts.values()]) group.delete(viewer);
    });
  }

  /** Called before the stock is read, so that no viewer's map is newer than that reading. */
  admit(showing: Showing | undefined): void {
    if (this.#last && this.#last.revision !== showing?.revision) {
      this.forEach(askToReload, this.#cohorts.values());
      this.#cohorts.clear();
    }
    for (const viewer of this.#joining) {
      if (viewer.revision === showing?.revision) this.#cohortAt(viewer.version).add(viewer);
      else askToReload(viewer);
    }
    if (this.#joining.size > 0) this.#sendCounts([...this.#counts], [this.#joining]);
    this.#joining.clear();
  }

  async publish(showing: Showing, reading: Availability): Promise<void> {
    const stock = await this.#withExpiryVersioned(showing, reading);
    const { version } = stock;
    for (const from of [...this.#cohorts.keys()].filter((each) => each !== version)) {
      // A version from the future means that the database was restored from a backup.
      const change = from < version && (await this.#changeSince(from, showing, stock));
      const bytes = change && changeMessage(change);
      const cohort = this.#cohorts.get(from)!;
      this.#cohorts.delete(from);
      for (const viewer of cohort) {
        if (bytes) send(viewer, bytes);
        else askToReload(viewer);
      }
      if (bytes) this.#cohorts.set(version, merged(cohort, this.#cohortAt(version)));
    }
    this.#last = { revision: showing.revision, version, left: stock.ticketsLeft };
  }

  publishCounts(counts: Counts): void {
    const changed = counts.filter(([id, left]) => this.#counts.get(id) !== left);
    this.#counts = new Map(counts);
    this.#sendCounts(changed, this.#cohorts.values());
  }

  keepAlive(): void {
    this.forEach((viewer) => send(viewer, HEARTBEAT));
  }

  forEach(
    visit: (viewer: Viewer) => void,
    groups: Iterable<Set<Viewer>> = [this.#joining, ...this.#cohorts.values()],
  ): void {
    for (const group of groups) for (const viewer of group) visit(viewer);
  }

  #sendCounts(counts: Counts, groups: Iterable<Set<Viewer>>): void {
    if (counts.length === 0) return;
    const bytes = countsMessage(counts);
    this.forEach((viewer) => send(viewer, bytes), groups);
  }

  #cohortAt(version: number): Set<Viewer> {
    const cohort = this.#cohorts.get(version) ?? new Set();
    this.#cohorts.set(version, cohort);
    return cohort;
  }

  /** Holds end with no write. Viewers learn of changes by version, so that end is given one. */
  async #withExpiryVersioned(showing: Showing, stock: Availability): Promise<Availability> {
    const grewUnseen = stock.version === this.#last?.version && stock.ticketsLeft > this.#last.left;
    if (stock.lapsed.size === 0 && !grewUnseen) return stock;
    const lapsed = [...stock.lapsed];
    await transact(this.#shop.db, async (trx) =>
      releaseLapsedSeats(await lockStock(trx, showing, this.#shop.clock()), lapsed),
    );
    return (await availabilityOf(this.#shop, [showing]))[0];
  }

  async #changeSince(from: number, { id }: Showing, stock: Availability): Promise<Change | null> {
    const rows = await seatChangesSince(this.#shop.db, id, from, MAX_SEATS_IN_CHANGE + 1);
    if (rows.length > MAX_SEATS_IN_CHANGE) return null;
    const now = this.#shop.clock();
    const taken: SeatId[] = [];
    const freed: SeatId[] = [];
    for (const { seat_id, held_until } of rows) (held_until > now ? taken : freed).push(seat_id);
    const standing = [...stock.standingLeft];
    return { from, version: stock.version, taken, freed, standing, quant: stock.ticketsLeft };
  }
}

function merged<Item>(a: Set<Item>, b: Set<Item>): Set<Item> {
  const [smaller, larger] = a.size < b.size ? [a, b] : [b, a];
  for (const item of smaller) larger.add(item);
  return larger;
}
