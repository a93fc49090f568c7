import type { Database } from '../database/tables.ts';
import { inChunks } from '../database/transaction.ts';

/** "Surname Name Middle name" by ticket id, for those of the tickets that are named. */
export async function visitorNamesOf(
  db: Database,
  ticketIds: readonly number[],
): Promise<Map<number, string>> {
  const names = new Map<number, string>();
  for (const ids of inChunks(ticketIds)) {
    const holders = await db
      .selectFrom('ticket_holders')
      .select(['ticket_id', 'surname', 'name', 'middle_name'])
      .where('ticket_id', 'in', ids)
      .execute();
    for (const { ticket_id, surname, name, middle_name } of holders) {
      names.set(ticket_id, `${surname} ${name} ${middle_name}`.trim());
    }
  }
  return names;
}
