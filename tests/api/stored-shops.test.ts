import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { restore } from '../../src/server/database/backup.ts';
import { migrationsIn } from '../../src/server/database/migrations/index.ts';
import { SPELLINGS } from '../../src/server/database/migrations/spelling.ts';
import { test } from '../support/fixtures.ts';
import { FLOOR } from '../support/test-catalog.ts';
import { TestShop } from '../support/test-shop.ts';

test.for(Object.keys(migrationsIn(SPELLINGS.sqlite)))(
  'a shop stored at %s opens whole, and sells on',
  async (version, { location, folder }) => {
    const file = join(folder, 'stored');
    const stored = new Sqlite(file);
    stored.exec(
      await readFile(join(import.meta.dirname, `../fixtures/databases/${version}.sql`), 'utf8'),
    );
    const [paid, unpaid] = stored
      .prepare('select hash from orders order by id')
      .pluck()
      .all() as string[];
    const codes = stored
      .prepare('select code from tickets where voided_at is null and code is not null order by id')
      .pluck()
      .all();
    stored.close();

    const shop = new TestShop(location);
    await shop.start();
    try {
      await restore(shop.db, file);
      await shop.restart();
      const visitor = await shop.visitor();
      const order = await visitor.view(paid);
      expect(order).toMatchObject({
        name: 'Li',
        printingAllowed: true,
        discountData: { promoCode: 'HALF' },
      });
      expect(order.main.flatMap(({ ticketcode }) => ticketcode ?? [])).toEqual(codes);
      expect([order.main.length, order.toping.length]).toEqual([4, 1]);
      expect(await shop.rows('payments')).toMatchObject([
        { amount: order.demsumma, refunded: 1344 },
      ]);
      expect(await shop.rows('customers')).toMatchObject([{ email: 'li@example.com' }]);
      expect(await visitor.takenSeats()).toEqual([0, 5, 7]);
      expect(await visitor.standingLeft(FLOOR)).toBe(148);

      await visitor.decide(await visitor.pay(unpaid), 'paid');
      expect((await visitor.view(unpaid)).printingAllowed).toBe(true);
      expect((await visitor.buy([1])).ord_num).toBe(3);
    } finally {
      await shop.close();
    }
  },
);
