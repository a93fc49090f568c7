import { type Migration, sql } from 'kysely';
import { randomKey } from '../../../random-key.ts';
import type { Spelling } from '../spelling.ts';
import { accounts } from './accounts.ts';
import { booking } from './booking.ts';
import { catalog } from './catalog.ts';
import { journal } from './journal.ts';
import { orders } from './orders.ts';
import { payments } from './payments.ts';
import { staff } from './staff.ts';
import { stock } from './stock.ts';

/** A table comes after those it refers to. */
const SUBJECTS: readonly ((spelling: Spelling) => string[])[] = [
  catalog,
  accounts,
  orders,
  stock,
  payments,
  journal,
  booking,
  staff,
];

export const firstTables = (spelling: Spelling): Migration => ({
  async up(db) {
    for (const statement of SUBJECTS.flatMap((subject) => subject(spelling))) {
      await sql.raw(statement).execute(db);
    }
    await db
      .insertInto('shop')
      .values({ token_secret: randomKey() + randomKey(), catalog_version: 0 })
      .execute();
  },
});
