import { createHash } from 'node:crypto';
import type { Database } from '../database/tables.ts';

/** Stores an image under the hash of its content, which it returns. Safe to repeat. */
export async function storeImage(
  db: Database,
  { type, body }: { type: string; body: Buffer },
): Promise<string> {
  const hash = createHash('sha256').update(body).digest('hex').slice(0, 32);
  await db
    .insertInto('images')
    .values({ hash, type, body })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return hash;
}
