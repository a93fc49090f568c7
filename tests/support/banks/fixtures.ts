import assert from 'node:assert/strict';
import { test as base } from '../fixtures.ts';
import { testCatalog } from '../test-catalog.ts';
import { ShopWithBank } from './shop-with-bank.ts';
import type { StandIn } from './stand-in.ts';

export const testWith = <Bank extends StandIn>(Bank: new () => Bank) =>
  base.extend<{ bank: Bank; shop: ShopWithBank }>({
    // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from it
    bank: async ({}, provide) => {
      const bank = await new Bank().listen();
      await provide(bank);
      bank.close();
      // The shop must never send what the bank would refuse.
      assert.deepEqual(bank.rejections, []);
    },
    shop: async ({ location, bank }, provide) => {
      const shop = new ShopWithBank(location);
      shop.env = bank.env;
      bank.clock = () => shop.now;
      await shop.start();
      await shop.apply(testCatalog());
      await provide(shop);
      await shop.close();
    },
  });
