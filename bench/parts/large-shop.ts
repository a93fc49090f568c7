import { randomUUID } from 'node:crypto';
import { addressOf, type AnswerOf, type Call } from '../../src/contract/call.ts';
import { orderViewCall } from '../../src/contract/order.ts';
import { signInCall } from '../../src/contract/staff/access.ts';
import { findTicketsCall, scanCall } from '../../src/contract/staff/door.ts';
import { exportCall, exportFileCall } from '../../src/contract/staff/office.ts';
import { findOrdersCall } from '../../src/contract/staff/orders.ts';
import { type DatabaseLocation, openDatabase } from '../../src/server/database/open-database.ts';
import { managerLink } from '../../src/server/staff/access/members.ts';
import { atMost, median, type Part, type Run, type Table, type Verdict } from '../part.ts';
import { Client, jsonOf, succeeded } from '../server/client.ts';
import { fillWithPastSales, pastOrder, showingOfOrder } from '../server/past-sales.ts';
import { DATABASES, startServer, withEmptyDatabase } from '../server/processes.ts';

const TICKETS = { small: 10_000, large: 1_000_000 };
const CALLS_PER_RUN = 60;

/** Each gives the milliseconds of one call, or for the export of a thousand rows. */
type Probes = Record<string, () => Promise<number>>;
const EXPORT = 'export, 1,000 rows';

/** What staff and buyers ask of old orders, over HTTP, in a small shop and a large one in turn. */
export const measure: Part = async (run) => {
  const tables: Table[] = [];
  const verdicts: Verdict[] = [];
  for (const database of DATABASES) {
    const withShop = <Result>(tickets: number, work: (probes: Probes) => Promise<Result>) =>
      withEmptyDatabase(database, (location) => {
        run.progress(`${database}: storing ${tickets} tickets`);
        return probing(location, tickets, work);
      });
    const rows = await withShop(TICKETS.large, (large) =>
      withShop(TICKETS.small, (small) => compare(small, large, run)),
    );
    tables.push({ title: `${database}, ms by tickets stored`, rows });
    for (const [name, { ratio }] of Object.entries(rows)) {
      verdicts.push(atMost(`${database}: ${name}, 1,000,000 tickets against 10,000`, ratio, 2));
    }
  }
  return { tables, verdicts };
};

async function compare(
  small: Probes,
  large: Probes,
  { runs, progress }: Run,
): Promise<Table['rows']> {
  const rows: Table['rows'] = {};
  for (const name of Object.keys(small)) {
    progress(name);
    const times: [number[], number[]] = [[], []];
    for (let call = 0; call < runs * (name === EXPORT ? 1 : CALLS_PER_RUN); call++) {
      for (const [i, shop] of [small, large].entries()) times[i].push(await shop[name]());
    }
    const [few, many] = times.map(median);
    rows[name] = { '10,000': few, '1,000,000': many, ratio: many / few };
  }
  return rows;
}

async function probing<Result>(
  location: DatabaseLocation,
  tickets: number,
  work: (probes: Probes) => Promise<Result>,
): Promise<Result> {
  const db = await openDatabase(location);
  const { orders, showingIds, newToken } = await fillWithPastSales(db, tickets);
  const link = await managerLink(db, { email: 'manager@example.org' }, Date.now());
  await db.destroy();

  const server = await startServer('shop', { location });
  const client = new Client(server.origin);
  const token = newToken();
  const post = async <C extends Call>(call: C, body: object) =>
    jsonOf<AnswerOf<C>>(await client.post(call.path, body, token));

  // A prime stride: no order is met twice, and they lie all over the tables.
  let turn = 0;
  type Asked = ReturnType<typeof pastOrder> & { showingId: number };
  const timing = (isRight: (order: Asked) => Promise<boolean>) => async () => {
    const id = 1 + ((++turn * 7919) % orders);
    const order = { ...pastOrder(id), showingId: showingIds[showingOfOrder(id)] };
    const start = performance.now();
    if (!(await isRight(order))) throw new Error(`A wrong answer about order ${id}.`);
    return performance.now() - start;
  };
  const searching = (queryOf: (order: Asked) => string, isUnique = true) =>
    timing(async (order) => {
      const found = await post(findOrdersCall, { query: queryOf(order) });
      return isUnique ? found.some(({ id }) => id === order.id) : found.length > 0;
    });

  try {
    await post(signInCall, { key: link.split('#')[1] });
    return await work({
      'order view': timing(
        async ({ hash }) => (await post(orderViewCall, { hash })).printingAllowed,
      ),
      'search by number': searching(({ id }) => `№ ${id}`),
      'search by phone': searching(({ phone }) => phone),
      'search by e-mail': searching(({ email }) => email),
      'search by surname': searching(({ name }) => name.split(' ')[1], false),
      'search by full name': searching(({ name }) => name, false),
      'door scan': timing(async ({ codes: [code], showingId }) => {
        const { verdict } = await post(scanCall, { key: randomUUID(), showingId, code });
        return verdict === 'admitted';
      }),
      'door search': timing(async ({ id, name: query, showingId }) =>
        (await post(findTicketsCall, { showingId, query })).some(({ orderId }) => orderId === id),
      ),
      async [EXPORT]() {
        const { key } = await post(exportCall, { from: '2000-01-01', to: '2999-01-01' });
        const start = performance.now();
        const { body } = succeeded(
          await client.get(addressOf(exportFileCall, { key, lang: 'en' as const })),
        );
        const ms = performance.now() - start;
        const lines = body.reduce((count, byte) => count + Number(byte === 0x0a), 0);
        if (lines !== tickets + 1) throw new Error(`The export has ${lines} lines.`);
        return (1000 * ms) / tickets;
      },
    });
  } finally {
    await client.close();
    await server.stop();
  }
}
