import type { Database, Row } from '../database/tables.ts';
import { inChunks } from '../database/transaction.ts';

type Names = Pick<Row<'ticket_holders'>, 'surname' | 'name' | 'middle_name'>;

export const fullNameOf = ({ surname, name, middle_name }: Names): string =>
  `${surname} ${name} ${middle_name}`.trim();

/** Full names by ticket id, for those of the tickets that are named. */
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
    for (const holder of holders) names.set(holder.ticket_id, fullNameOf(holder));
  }
  return names;
}
