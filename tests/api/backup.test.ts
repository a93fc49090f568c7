import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { backUp, moveShop, restore } from '../../src/server/database/backup.ts';
import { openDatabase } from '../../src/server/database/open-database.ts';
import { claimDatabase } from '../../src/server/database/purpose.ts';
import { test } from '../support/fixtures.ts';
import { FLOOR } from '../support/test-catalog.ts';
import { TestShop } from '../support/test-shop.ts';

test('a backup made during a sale restores to a whole shop that sells on', async ({
  shop,
  folder,
}) => {
  const [first, ...crowd] = await shop.crowd(21, 'gala');
  const early = await first.buy([0, [FLOOR, 2]]);
  const file = join(folder, 'backup');
  const sales = crowd.map((visitor, i) => visitor.buy([2 * i + 1, 2 * i + 2]));
  await Promise.race(sales);
  await Promise.all([backUp(shop.db, file), ...sales]);
  expect((await stat(file)).mode & 0o077).toBe(0);
  await expect(backUp(shop.db, file)).rejects.toThrow('EEXIST');
  await expect(restore(shop.db, file)).rejects.toThrow('not empty');

  const copy = new TestShop({ folder: join(folder, 'restored') });
  await copy.start();
  await restore(copy.db, file);
  await copy.restart();
  const buyer = await copy.visitor('gala');
  expect((await buyer.view(early.hash)).main).toEqual(early.main);
  const orders = await copy.rows('orders');
  expect(await copy.rows('tickets')).toHaveLength(2 * orders.length + 1);
  expect(await buyer.takenSeats()).toHaveLength(2 * orders.length - 1);
  await expect(buyer.hold(0)).rejects.toThrow('seat-taken');
  expect((await buyer.buy([99])).ord_num).toBeGreaterThan(Math.max(...orders.map(({ id }) => id)));
  await copy.close();
});

test('a stopped shop moves out of SQLite whole, and cannot be run there again', async ({
  location,
  folder,
}) => {
  const old = await TestShop.open({ folder: join(folder, 'old') });
  const visitor = await old.visitor();
  const sold = await visitor.buy([1, [FLOOR, 2]]);
  await visitor.hold(2);
  const books = await old.books();
  const [source, target] = [await openDatabase(old.location), await openDatabase(location)];
  await expect(moveShop(source, target)).rejects.toThrow('Stop it first');
  await old.close();
  await moveShop(source, target);
  await expect(claimDatabase(source, 'shop')).rejects.toThrow('has moved');
  await Promise.all([source.destroy(), target.destroy()]);

  const moved = new TestShop(location);
  await moved.start();
  expect(await moved.books()).toEqual(books);
  visitor.server = moved;
  expect(await visitor.heldIds()).toEqual([2]);
  expect((await visitor.view(sold.hash)).main).toEqual(sold.main);
  expect((await visitor.buy([2])).ord_num).toBe(sold.ord_num + 1);
  await moved.close();
});

test('a database from a newer version is refused', async ({ location }) => {
  const db: any = await openDatabase(location);
  await db
    .insertInto('migrations')
    .values({ name: '9999-future', timestamp: '2999-01-01T00:00:00Z' })
    .execute();
  await db.destroy();
  await expect(openDatabase(location)).rejects.toThrow('written by a newer Parterre');
});

test('a database with no shop gives no file that could pass for a backup', async ({
  location,
  folder,
}) => {
  const db = await openDatabase(location);
  const file = join(folder, 'backup');
  await expect(backUp(db, file)).rejects.toThrow('holds no shop');
  await expect(stat(file)).rejects.toThrow('ENOENT');
  await db.destroy();
});
