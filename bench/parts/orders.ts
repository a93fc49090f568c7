import type { Hall, SeatId } from '../../scheme-engine/model/index.ts';
import { addressOf } from '../../src/contract/call.ts';
import { afishaCall } from '../../src/contract/poster.ts';
import { mapCall, sessionsCall } from '../../src/contract/scheme.ts';
import { type DatabaseLocation, openDatabase } from '../../src/server/database/open-database.ts';
import { soldInClumps, stadium } from '../../src/server/demo/halls/index.ts';
import { atLeast, median, type Part, type Run, type Table, type Verdict } from '../part.ts';
import { type BenchShop, EVENT, openBenchShop } from '../server/bench-shop.ts';
import { Client, runLoad, succeeded } from '../server/client.ts';
import { DATABASES, startServer, withEmptyDatabase } from '../server/processes.ts';
import { BUYERS, paced, seller } from '../server/sale.ts';

const ORDERS = 2400;
/** The empty and the full hall take short turns, so that a slow spell of the machine hits both. */
const TURN_SEATS = 1600;
const READ_MS = 1500;
/** Orders a second that go on beside the reading, on both servers alike. */
const SALE_RATE = 100;
/** Two runs of the same thing differ by about this much. */
const NOISE = 0.9;

type Rates = Record<string, { Parterre: number[]; bare: number[] }>;

/** Two-seat orders in one showing over HTTP, and the calls that others make meanwhile. */
export const measure: Part = async (run) => {
  const { hall } = stadium();
  const tables: Table[] = [];
  const verdicts: Verdict[] = [];
  for (const database of DATABASES) {
    const rates = await withEmptyDatabase(database, (location) => measureOn(location, hall, run));
    const rows = Object.fromEntries(
      Object.entries(rates).map(([name, { Parterre, bare }]) => [
        name,
        { Parterre: median(Parterre), bare: median(bare), ratio: median(Parterre) / median(bare) },
      ]),
    );
    tables.push({ title: `${database}, requests a second`, rows });
    const { orders, 'orders, 95% sold': full, ...reads } = rows;
    verdicts.push(
      atLeast(`${database}: orders against a bare route`, orders.ratio, 1 / 3),
      atLeast(
        `${database}: orders at 95% sold against none, within noise`,
        full.Parterre / orders.Parterre,
        NOISE,
      ),
      ...Object.entries(reads).map(([name, { ratio }]) =>
        atLeast(`${database}: ${name} against a bare route`, ratio, 0.5),
      ),
    );
  }
  return { tables, verdicts };
};

async function measureOn(
  location: DatabaseLocation,
  hall: Hall,
  { runs, progress }: Run,
): Promise<Rates> {
  const all = Array.from({ length: hall.seats.count }, (_, seat) => seat);
  const sold = soldInClumps(hall, 0.95, 1);
  const isSold = new Set(sold);
  const left = all.filter((seat) => !isSold.has(seat)).slice(0, 2 * ORDERS);
  const db = await openDatabase(location);
  // One showing that is filled from empty, one half sold for reading, and a nearly full one a run.
  const shop = await openBenchShop(db, hall, [
    [],
    soldInClumps(hall, 0.5, 2),
    ...Array(runs).fill(sold),
  ]);
  const halfSold = new Set(soldInClumps(hall, 0.5, 2));
  const unsold = all.filter((seat) => !halfSold.has(seat));
  await db.destroy();

  const servers = [
    await startServer('shop', { location }),
    await startServer('bare', { location }),
  ];
  const [Parterre, bare] = servers.map(({ origin }) => new Client(origin));
  const [emptyId, readId, ...fullIds] = shop.showingIds;
  const rates: Rates = {};
  async function compare(name: string, rateOf: (client: Client) => Promise<number>): Promise<void> {
    rates[name] ??= { Parterre: [], bare: [] };
    rates[name].Parterre.push(await rateOf(Parterre));
    rates[name].bare.push(await rateOf(bare));
  }
  const sell = (id: number, seats: SeatId[]) => async (client: Client) =>
    (await runLoad(BUYERS, seller(client, shop, id, seats))).perSecond;

  try {
    const warmUp = all.splice(0, 2 * ORDERS);
    for (const client of [Parterre, bare]) await sell(emptyId, warmUp)(client);
    for (let i = 0; i < runs; i++) {
      progress(`run ${i + 1} of ${runs}`);
      for (let from = 0; from < left.length; from += TURN_SEATS) {
        await compare('orders', sell(emptyId, all.splice(0, TURN_SEATS)));
        await compare('orders, 95% sold', sell(fullIds[i], left.slice(from, from + TURN_SEATS)));
      }
      for (const [name, path] of Object.entries(readsOf(readId))) {
        const { body } = succeeded(await Parterre.get(path, 'gzip, br'));
        await bare.post('/bytes', { base64: body.toString('base64') });
        const seats = unsold.splice(0, 8 * SALE_RATE);
        await compare(name, (client) =>
          readDuringSale(client, client === bare ? '/bytes' : path, shop, readId, seats),
        );
      }
    }
  } finally {
    await Promise.all([Parterre.close(), bare.close(), ...servers.map((server) => server.stop())]);
  }
  return rates;
}

const readsOf = (showingId: number): Record<string, string> => ({
  poster: addressOf(afishaCall, { lang: 'en' }),
  map: addressOf(mapCall, { hash: EVENT, calendar_id: showingId, lang: 'en' }),
  availability: addressOf(sessionsCall, { hash: EVENT }),
});

async function readDuringSale(
  client: Client,
  path: string,
  shop: BenchShop,
  showingId: number,
  seats: readonly SeatId[],
): Promise<number> {
  const order = seller(client, shop, showingId, seats);
  const end = performance.now() + READ_MS;
  const isOver = (): boolean => performance.now() > end;
  const [reads] = await Promise.all([
    runLoad(BUYERS, () => (isOver() ? undefined : client.get(path, 'gzip, br'))),
    paced(SALE_RATE, isOver, order),
  ]);
  return reads.perSecond;
}
