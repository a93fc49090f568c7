import { knownShowing } from '../catalog/catalog.ts';
import { finalEntryOf } from '../catalog/performances.ts';
import { DAY_MS } from '../clock.ts';
import type { Shop } from '../shop.ts';

const DEFAULT_KEEP_DAYS = 30;
const BATCH = 500;

/** Erases document numbers and birth dates some time after their showing. The names stay. */
export async function eraseDocuments(shop: Shop): Promise<void> {
  const { db } = shop;
  const catalog = await shop.catalog();
  const cutoff = shop.clock() - (catalog.shop.keepDocumentsDays ?? DEFAULT_KEEP_DAYS) * DAY_MS;
  const due = await db
    .selectFrom('ticket_holders')
    .innerJoin('tickets', 'tickets.id', 'ticket_id')
    .select(['ticket_id', 'showing_id'])
    .where('needed_until', '<=', cutoff)
    .limit(BATCH)
    .execute();

  for (const showingId of new Set(due.map(({ showing_id }) => showing_id))) {
    const ids = due.filter((row) => row.showing_id === showingId).map((row) => row.ticket_id);
    const neededUntil = finalEntryOf(knownShowing(catalog, showingId));
    await db
      .updateTable('ticket_holders')
      .set(
        neededUntil > cutoff
          ? { needed_until: neededUntil }
          : { needed_until: null, document_number: null, birth_date: null },
      )
      .where('ticket_id', 'in', ids)
      .execute();
  }
}
