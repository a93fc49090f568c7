import type { Instant } from '../clock.ts';
import { fromJson } from '../database/columns.ts';
import type { Row, Transaction } from '../database/tables.ts';
import type { ShowingTerms } from './catalog.ts';

/** Closes the sale for good. It waits for orders in flight, so later reads see every sold ticket. */
export async function cancelShowing(trx: Transaction, showingId: number): Promise<void> {
  await startNewCatalogVersion(trx);
  await trx.updateTable('showings').set({ cancelled: 1 }).where('id', '=', showingId).execute();
  await trx.updateTable('stocks').set({ closed: 1 }).where('showing_id', '=', showingId).execute();
}

/** It too waits for orders in flight. */
export async function postponeShowing(
  trx: Transaction,
  showingId: number,
  startsAt: Instant,
): Promise<void> {
  await startNewCatalogVersion(trx);
  const showing = await trx
    .selectFrom('showings')
    .selectAll()
    .where('id', '=', showingId)
    .executeTakeFirstOrThrow();
  await trx
    .updateTable('stocks')
    .set((eb) => ({ closed: eb.ref('closed') }))
    .where('showing_id', '=', showingId)
    .execute();
  await noteOrderedDate(trx, showing);
  await trx
    .updateTable('showings')
    .set({ postponed_to: startsAt })
    .where('id', '=', showingId)
    .execute();
}

/** Before a showing moves: an unpaid order, even a lapsed one, may yet be paid for the old date. */
export async function noteOrderedDate(trx: Transaction, showing: Row<'showings'>): Promise<void> {
  await trx
    .updateTable('tickets')
    .set({ sold_for: showing.postponed_to ?? showing.starts_at })
    .where('showing_id', '=', showing.id)
    .where('sold_for', 'is', null)
    .execute();
}

/** A postponed showing that would sell the same seats at the same time as another of its event. */
export async function doubleBooking(
  trx: Transaction,
): Promise<{ event_id: number; key: string } | undefined> {
  const clashes = await trx
    .selectFrom('showings as moved')
    .innerJoin('showings as other', 'other.event_id', 'moved.event_id')
    .select(['moved.event_id', 'moved.key', 'moved.terms'])
    .where('moved.postponed_to', 'is not', null)
    .whereRef('other.id', '!=', 'moved.id')
    .whereRef('other.hall_hash', '=', 'moved.hall_hash')
    .where((eb) =>
      eb(
        eb.fn.coalesce('other.postponed_to', 'other.starts_at'),
        '=',
        eb.ref('moved.postponed_to'),
      ),
    )
    .where((eb) =>
      eb.and({ 'moved.listed': 1, 'moved.cancelled': 0, 'other.listed': 1, 'other.cancelled': 0 }),
    )
    .execute();
  return clashes.find(({ terms }) => fromJson<ShowingTerms>(terms).seated);
}

/** Makes every server read the catalog again. It is also the lock between two who change it. */
export async function startNewCatalogVersion(trx: Transaction): Promise<void> {
  await trx
    .updateTable('shop')
    .set((eb) => ({ catalog_version: eb('catalog_version', '+', 1) }))
    .execute();
}
