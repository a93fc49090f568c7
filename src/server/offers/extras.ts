import type { Money } from '../../contract/money.ts';
import { fromJson } from '../database/columns.ts';
import type { Database, Row } from '../database/tables.ts';
import type { Text } from '../language/text.ts';

export type Extra = Row<'extras'>;

export function extrasOf(db: Database, orderId: number): Promise<Extra[]> {
  return db
    .selectFrom('extras')
    .selectAll()
    .where('order_id', '=', orderId)
    .orderBy('id')
    .execute();
}

export const extrasFor = (ticket: { id: number }, extras: readonly Extra[]): Extra[] =>
  extras.filter(({ ticket_id }) => ticket_id === ticket.id);

/** An extra as a receipt shows it. */
export const extraItem = ({ name, price }: Extra): { name: Text; amount: Money } => ({
  name: fromJson(name),
  amount: price,
});

export const extraItemsOf = async (
  db: Database,
  orderId: number,
): Promise<ReturnType<typeof extraItem>[]> => (await extrasOf(db, orderId)).map(extraItem);
