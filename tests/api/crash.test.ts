import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect } from 'vitest';
import { expectSoundStock, takingsOf } from '../support/banks/books.ts';
import { testWith } from '../support/banks/fixtures.ts';
import { statesOf } from '../support/banks/money.ts';
import { notify, payBy, type ShopWithBank } from '../support/banks/shop-with-bank.ts';
import { refundedOf } from '../support/banks/stand-in.ts';
import { YooKassa } from '../support/banks/yookassa.ts';
import { startCommand } from '../support/command.ts';
import { FIRST_NIGHT, FLOOR, showingAt, testCatalog } from '../support/test-catalog.ts';
import { Visitor } from '../support/visitor.ts';

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 3);
const BUYERS = 4;
const [CARD, SBP] = [10, 11];
const test = testWith(YooKassa);

/** What the server told buyers before it died. */
interface Promises {
  orders: Set<string>;
  codes: Set<string>;
}

/** Buys seat after seat, and pays for every third twice. Ends when the server does. */
async function keepBuying(buyer: Visitor, firstSeat: number, bank: YooKassa, told: Promises) {
  for (let seat = firstSeat; seat < 150; seat += BUYERS) {
    const hash = await buyer.order([seat, FLOOR]);
    told.orders.add(hash);
    const ways = seat % 3 === 0 ? [CARD, SBP] : [CARD];
    const pages = await Promise.all(ways.map((way) => payBy(buyer, hash, way)));
    const charges = pages.map(({ bankUrl }) =>
      bank.charges.findLast(({ id }) => bankUrl.endsWith(id))!,
    );
    for (const charge of charges) charge.state = 'paid';

    const callbacks = charges.map((charge) =>
      notify(buyer.server.origin, CARD, bank.callbackFor(charge)),
    );
    const [view] = await Promise.all([buyer.view(hash), ...callbacks]);
    for (const { ticketcode } of view.main) told.codes.add(ticketcode!);
  }
}

test(
  `a server killed ${ROUNDS} times in a sale loses no order and no money`,
  { timeout: 60_000 + ROUNDS * 15_000 },
  async ({ shop, bank, folder, location, annotate }) => {
    // The killed servers are the built command, and keep real time. `shop` only prepares and audits.
    shop.now = Date.now();
    const year = new Date().getFullYear() + 5;
    const showings = Array.from({ length: ROUNDS }, (_, i) =>
      showingAt(`${year + i}${FIRST_NIGHT.slice(4)}`),
    );
    await shop.apply(testCatalog({ showings }));
    await shop.close();

    const env = {
      ...bank.env,
      PUBLIC_URL: 'https://tickets.example.org',
      ...('url' in location ? { DATABASE_URL: location.url } : { PARTERRE_DATA: location.folder }),
    };
    const told: Promises = { orders: new Set(), codes: new Set() };
    const lives = fc.sample(fc.nat(700), { seed: 1, numRuns: ROUNDS, unbiased: true });
    for (const [round, lifeMs] of lives.entries()) {
      const server = startCommand(folder, ['serve'], env);
      try {
        const origin = await server.origin();
        const buyers = await Promise.all(
          Array.from({ length: BUYERS }, () => Visitor.arrive({ origin }, 'play', round)),
        );
        const before = told.orders.size;
        const sales = Promise.allSettled(
          buyers.map((buyer, i) => keepBuying(buyer, i, bank, told)),
        );
        await expect
          .poll(() => told.orders.size, { interval: 5, timeout: 15_000 })
          .toBeGreaterThan(before);
        await sleep(lifeMs);
        await server.stop('SIGKILL');
        // A cut connection is a TypeError. Anything else is an answer that a buyer should not get.
        const failures = (await sales).flatMap((sale) =>
          sale.status === 'rejected' ? sale.reason : [],
        );
        expect(failures.filter((failure) => !(failure instanceof TypeError))).toEqual([]);
      } finally {
        await server.stop('SIGKILL');
      }
    }

    shop.now = Date.now();
    await shop.start();
    const orders = await shop.rows('orders');
    expect(
      missingFrom(
        told.orders,
        orders.map(({ hash }) => hash),
      ),
    ).toEqual([]);
    expect(
      missingFrom(
        told.codes,
        (await shop.rows('tickets')).map(({ code }) => code),
      ),
    ).toEqual([]);

    // Long enough for the holds to end, so that the money which the last kill cut off is late.
    shop.wait(20);
    await sweepUntilQuiet(shop);
    await expectSoundStock(shop);
    const payments = new Map((await shop.rows('payments')).map((p) => [p.bank_id, p.state]));
    const paid = bank.charges.filter(({ state }) => state === 'paid');
    for (const charge of paid) {
      const ending = [payments.get(charge.id), refundedOf(charge)];
      expect([
        ['succeeded', 0],
        ['surplus', charge.amount],
      ]).toContainEqual(ending);
    }
    expect(bank.balance).toBe(await takingsOf(shop));
    const refunds = await statesOf(shop, 'refunds');
    expect(refunds.filter((state) => state !== 'succeeded')).toEqual([]);
    await annotate(
      `${told.orders.size} orders, ${paid.length} payments, ${refunds.length} refunds`,
    );
  },
);

function missingFrom(expected: Set<string>, present: string[]) {
  const found = new Set(present);
  return [...expected].filter((item) => !found.has(item));
}

/** One sweep takes only so much work. */
async function sweepUntilQuiet(shop: ShopWithBank) {
  const before = (await shop.history()).length;
  await shop.sweep();
  if ((await shop.history()).length > before) await sweepUntilQuiet(shop);
}
