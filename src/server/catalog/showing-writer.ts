import type { Instant } from '../clock.ts';
import { fromJson, toJson } from '../database/columns.ts';
import type { Row, Transaction } from '../database/tables.ts';
import { readHall } from '../halls/hall-library.ts';
import { adoptHall } from '../inventory/adopt-hall.ts';
import { openStock } from '../inventory/open-stock.ts';
import { type LockedStock, lockStock } from '../inventory/stock.ts';
import { CatalogError } from './catalog-error.ts';
import { noteOrderedDate } from './change-showing.ts';
import { type CatalogChange, changeOf } from './changes.ts';
import type { CatalogDescription, VenueDetails } from './description/index.ts';
import type { PlannedShowing } from './plan-showings.ts';
import { instantOf, lastEntryOf, localTimeOf } from './venue-time.ts';

type StoredShowing = Row<'showings'> & { readonly event_key: string; readonly venue: string };

const timeZoneOf = ({ venue }: StoredShowing): string => fromJson<VenueDetails>(venue).timeZone;

/** Brings the stored showings in line with the planned ones, without harm to what has been sold. */
export class ShowingWriter {
  readonly #trx: Transaction;
  readonly #now: Instant;
  readonly #unlistSold: boolean;
  /** Those that no planned showing has matched yet. */
  readonly #unmatched: Map<string, StoredShowing>;

  private constructor(trx: Transaction, now: Instant, unlistSold: boolean, rows: StoredShowing[]) {
    this.#trx = trx;
    this.#now = now;
    this.#unlistSold = unlistSold;
    this.#unmatched = new Map(rows.map((row) => [`${row.event_id}/${row.key}`, row]));
  }

  /** To be opened before the venues change, as it notes the clock that each showing was set by. */
  static async open(trx: Transaction, now: Instant, unlistSold: boolean): Promise<ShowingWriter> {
    const rows = await trx
      .selectFrom('showings')
      .innerJoin('events', 'events.id', 'event_id')
      .innerJoin('venues', 'venues.key', 'venue_key')
      .selectAll('showings')
      .select(['events.key as event_key', 'venues.details as venue'])
      .orderBy('showings.id')
      .execute();
    return new ShowingWriter(trx, now, unlistSold, rows);
  }

  async save(
    event: { id: number; key: string },
    planned: PlannedShowing,
    hallHash: string,
  ): Promise<CatalogChange[]> {
    const stored = this.#unmatched.get(`${event.id}/${planned.key}`);
    this.#unmatched.delete(`${event.id}/${planned.key}`);
    const changes = changeOf(
      `event ${event.key}`,
      stored?.listed
        ? { ...fromJson(stored.terms), hall: stored.hall_hash, startsAt: stored.starts_at }
        : undefined,
      { ...planned.terms, hall: hallHash, startsAt: planned.startsAt },
    );
    if (changes.length === 0) return [];

    const fields = {
      starts_at: planned.startsAt,
      listed: 1,
      terms: toJson(planned.terms),
      hall_hash: hallHash,
    } as const;
    if (stored) {
      await this.#prepareChange(stored, planned, hallHash);
      await this.#trx.updateTable('showings').set(fields).where('id', '=', stored.id).execute();
    } else {
      const { id } = await this.#trx
        .insertInto('showings')
        .values({ event_id: event.id, key: planned.key, ...fields })
        .returning('id')
        .executeTakeFirstOrThrow();
      await openStock(
        this.#trx,
        { id, hallHash },
        planned.hall.hall,
        planned.soldElsewhere,
        this.#now,
      );
    }
    return changes.map((change) => ({ ...change, showing: planned.key }));
  }

  async removeOthers({ events }: CatalogDescription): Promise<CatalogChange[]> {
    const changes: CatalogChange[] = [];
    for (const stored of [...this.#unmatched.values()].filter(({ listed }) => listed)) {
      const stock = await this.#lock(stored);
      const lastEntry = lastEntryOf(stored.postponed_to ?? stored.starts_at, timeZoneOf(stored));
      if (this.#now < lastEntry && (await this.#hasAudience(stored, stock))) {
        const remedy =
          stored.postponed_to === null
            ? 'Keep it, or cancel it on the staff pages first'
            : 'It is postponed: keep it as it was, and its new date stands';
        const index = events.findIndex(({ key }) => key === stored.event_key);
        throw new CatalogError({
          path: index < 0 ? ['events'] : ['events', index, 'showings'],
          cause: `leaves out ${stored.event_key}, ${stored.key}, for which tickets are sold or ordered. ${remedy}`,
        });
      }
      await this.#remove(stored);
      changes.push({ action: 'remove', subject: `event ${stored.event_key}`, showing: stored.key });
    }
    return changes;
  }

  async #prepareChange(
    stored: StoredShowing,
    planned: PlannedShowing,
    hallHash: string,
  ): Promise<void> {
    const stock = await this.#lock(stored);
    const localStart = localTimeOf(stored.starts_at, timeZoneOf(stored));
    const isMoved = localStart !== planned.localStart && stored.postponed_to === null;
    // A past showing too: its old tickets would be valid, and refundable, for the new date.
    if (isMoved && (await this.#hasAudience(stored, stock))) {
      throw new CatalogError({
        path: [...planned.path, 'startsAt'],
        cause: `tickets are sold for ${localStart}. Postpone it on the staff pages, which tells the buyers, or give a new showing a new key`,
      });
    }
    if (isMoved) await noteOrderedDate(this.#trx, stored);
    if (localStart === planned.localStart && stored.starts_at !== planned.startsAt) {
      await this.#correctTimeZone(stored, planned);
    }
    if (stored.hall_hash !== hallHash) {
      const { hall: from } = await readHall(this.#trx, stored.hall_hash);
      const obstacles = await adoptHall(stock, from, planned.hall.hall, planned.seatMoves);
      if (obstacles.length > 0) {
        throw new CatalogError(...obstacles.map((cause) => ({ path: planned.path, cause })));
      }
    }
    await this.#trx
      .updateTable('stocks')
      .set({ hall_hash: hallHash, closed: stored.cancelled })
      .where('showing_id', '=', stored.id)
      .execute();
  }

  /** The venue's clock shows the same times as before, so nothing moves for those with tickets. */
  async #correctTimeZone(stored: StoredShowing, planned: PlannedShowing): Promise<void> {
    const was = stored.postponed_to ?? stored.starts_at;
    const is = instantOf(localTimeOf(was, timeZoneOf(stored)), planned.timeZone) ?? was;
    await this.#trx
      .updateTable('tickets')
      .set({ sold_for: is })
      .where('showing_id', '=', stored.id)
      .where('sold_for', '=', was)
      .execute();
    if (stored.postponed_to === null) return;
    await this.#trx
      .updateTable('showings')
      .set({ postponed_to: is })
      .where('id', '=', stored.id)
      .execute();
  }

  /** A showing that any order refers to is kept, off sale. */
  async #remove({ id }: StoredShowing): Promise<void> {
    const trx = this.#trx;
    const ticket = trx.selectFrom('tickets').select('id').where('showing_id', '=', id).limit(1);
    if (await ticket.executeTakeFirst()) {
      await trx.updateTable('showings').set({ listed: 0 }).where('id', '=', id).execute();
      if (this.#unlistSold) return;
      await trx.updateTable('stocks').set({ closed: 1 }).where('showing_id', '=', id).execute();
    } else {
      await trx.deleteFrom('showings').where('id', '=', id).execute();
    }
  }

  #lock({ id, hall_hash }: StoredShowing): Promise<LockedStock> {
    return lockStock(this.#trx, { id, hallHash: hall_hash }, this.#now);
  }

  async #hasAudience(stored: StoredShowing, { trx, now }: LockedStock): Promise<boolean> {
    if (stored.cancelled === 1 || this.#unlistSold) return false;
    const orderedIn = (table: 'seat_claims' | 'counter_claims') =>
      trx
        .selectFrom(table)
        .select('order_id')
        .where('showing_id', '=', stored.id)
        .where('order_id', 'is not', null)
        .where('held_until', '>', now);
    const claim = orderedIn('seat_claims').unionAll(orderedIn('counter_claims')).limit(1);
    return (await claim.executeTakeFirst()) !== undefined;
  }
}
