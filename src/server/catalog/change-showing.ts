import type { Instant } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';

/** Closes the sale for good. It waits for orders in flight, so later reads see every sold ticket. */
export async function cancelShowing(trx: Transaction, showingId: number): Promise<void> {
  await startNewCatalogVersion(trx);
  await trx.updateTable('showings').set({ cancelled: 1 }).where('id', '=', showingId).execute();
  await trx.updateTable('stocks').set({ closed: 1 }).where('showing_id', '=', showingId).execute();
}

export async function postponeShowing(
  trx: Transaction,
  showingId: number,
  startsAt: Instant,
): Promise<void> {
  await startNewCatalogVersion(trx);
  await trx
    .updateTable('showings')
    .set({ postponed_to: startsAt })
    .where('id', '=', showingId)
    .execute();
}

/** Makes every server read the catalog again. It is also the lock between two who change it. */
export async function startNewCatalogVersion(trx: Transaction): Promise<void> {
  await trx
    .updateTable('shop')
    .set((eb) => ({ catalog_version: eb('catalog_version', '+', 1) }))
    .execute();
}
