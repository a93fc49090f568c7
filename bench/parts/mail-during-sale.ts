import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';
import { openDatabase } from '../../src/server/database/open-database.ts';
import { stadium } from '../../src/server/demo/halls/index.ts';
import { atLeast, atMost, median, type Part, percentile } from '../part.ts';
import { openBenchShop } from '../server/bench-shop.ts';
import { Client, jsonOf } from '../server/client.ts';
import { payInSandbox } from '../server/pay.ts';
import { startServer, withEmptyDatabase } from '../server/processes.ts';
import { paced, seller } from '../server/sale.ts';

const ORDERS_A_SECOND = 200;
const SALE_MS = 5000;
/** More than can be sent in one sale, so that PDFs and mail run throughout it. */
const LETTERS = 300;

/** The same steady sale, with nothing else to do and with a queue of tickets to mail. */
export const measure: Part = ({ runs, progress }) =>
  withEmptyDatabase('SQLite', async (location) => {
    let received = 0;
    const smtp = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      onData: (letter, _, done) => void letter.resume().on('end', () => (received++, done())),
    }).on('error', () => {});
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    const { port } = smtp.server.address() as AddressInfo;
    const env = { SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_FROM: 'box@example.org' };

    const { hall } = stadium();
    const db = await openDatabase(location);
    const shop = await openBenchShop(db, hall, [[]]);
    const seats = Array.from({ length: hall.seats.count }, (_, seat) => seat);
    const server = await startServer('shop', { location, env });
    const client = new Client(server.origin);
    const sellerOf = (orders: number) =>
      seller(client, shop, shop.showingIds[0], seats.splice(0, 2 * orders));
    async function sale(): Promise<number> {
      const order = sellerOf((1.2 * ORDERS_A_SECOND * SALE_MS) / 1000);
      const end = performance.now() + SALE_MS;
      return percentile(
        (await paced(ORDERS_A_SECOND, () => performance.now() > end, order)).times,
        0.99,
      );
    }
    const letters = () =>
      db.updateTable('outbox').where('kind', '=', 'mail').where('run_at', 'is not', null);

    const [quiet, busy, sent]: number[][] = [[], [], []];
    try {
      await sale();
      for (let run = 1; run <= runs; run++) {
        progress(`run ${run} of ${runs}`);
        quiet.push(await sale());
        const order = sellerOf(LETTERS);
        for (let i = 0; i < LETTERS; i++) {
          await payInSandbox(
            client,
            jsonOf<{ hash: string }>(await order()!).hash,
            shop.newToken(),
          );
        }
        const before = received;
        busy.push(await sale());
        sent.push(received - before);
        await letters().set({ run_at: null }).execute();
        await sleep(1500);
      }
    } finally {
      await Promise.all([client.close(), server.stop(), db.destroy()]);
      smtp.close();
    }

    const rows = {
      'orders alone': { p99: median(quiet), letters: 0 },
      'with PDFs and mail': { p99: median(busy), letters: median(sent) },
    };
    return {
      tables: [{ title: `${ORDERS_A_SECOND} orders a second for ${SALE_MS / 1000} s, ms`, rows }],
      verdicts: [
        atMost(
          'p99 of ordering with PDFs and mail against without',
          median(busy) / median(quiet),
          1.5,
        ),
        atLeast('Letters sent during each sale', Math.min(...sent), 1, ''),
      ],
    };
  });
