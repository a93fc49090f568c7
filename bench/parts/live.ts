import { setTimeout as sleep } from 'node:timers/promises';
import { addressOf, type AnswerOf } from '../../src/contract/call.ts';
import { cartUpdateCall } from '../../src/contract/cart.ts';
import { LIVE_PATH } from '../../src/contract/live.ts';
import { mapCall } from '../../src/contract/scheme.ts';
import { openDatabase } from '../../src/server/database/open-database.ts';
import { stadium } from '../../src/server/demo/halls/index.ts';
import { atMost, median, type Part, percentile } from '../part.ts';
import { EVENT, openBenchShop } from '../server/bench-shop.ts';
import { Client, jsonOf, succeeded } from '../server/client.ts';
import { startServer, withEmptyDatabase } from '../server/processes.ts';
import { Viewers } from '../server/viewers.ts';

const VIEWERS = 10_000;
const CHANGES_A_RUN = 3;

/** From a buyer's request to hold a seat until each viewer has the news. */
export const measure: Part = ({ runs, progress }) =>
  withEmptyDatabase('SQLite', async (location) => {
    const db = await openDatabase(location);
    const shop = await openBenchShop(db, stadium().hall, [[]]);
    await db.destroy();
    const [calendar_id] = shop.showingIds;
    const servers = [
      await startServer('shop', { location }),
      await startServer('bare', { location }),
    ];
    const [client, bareClient] = servers.map(({ origin }) => new Client(origin));
    const mapPath = addressOf(mapCall, { hash: EVENT, calendar_id, lang: 'en' });
    const crowds: Viewers[] = [];
    const p95 = { Parterre: [] as number[], bare: [] as number[] };
    let missed = 0;

    try {
      const changes = Array.from({ length: 1 + runs * CHANGES_A_RUN }, (_, seat) => seat);
      const { version, revision } = jsonOf<AnswerOf<typeof mapCall>>(await client.get(mapPath));
      const path = `${LIVE_PATH}?calendar_id=${calendar_id}&version=${version}&revision=${revision}`;
      const messages: string[] = [];
      // One crowd at a time, to stay under the usual limit on open files.
      progress(`${VIEWERS} viewers of Parterre`);
      crowds.push(await Viewers.connect(servers[0].origin, path, VIEWERS));
      for (const seat_id of changes) {
        await sleep(400);
        const hold = { tickets: [{ calendar_id, seat_id, quantity: 1 }] };
        const delays = await crowds[0].delaysOf(`"taken":[${seat_id}]`, () =>
          client.post(cartUpdateCall.path, hold, shop.newToken()).then(succeeded),
        );
        missed += VIEWERS - delays.length;
        p95.Parterre.push(percentile(delays, 0.95));
        messages.push(/event: [^]*?\n\n/.exec(crowds[0].sample)![0]);
      }
      crowds[0].close();

      progress(`${VIEWERS} viewers of the bare server`);
      crowds.push(await Viewers.connect(servers[1].origin, '/stream', VIEWERS));
      for (const [seat, text] of messages.entries()) {
        await sleep(400);
        const delays = await crowds[1].delaysOf(`"taken":[${seat}]`, () =>
          bareClient.post('/broadcast', { text }),
        );
        p95.bare.push(percentile(delays, 0.95));
      }
    } finally {
      for (const crowd of crowds) crowd.close();
      await Promise.all([
        client.close(),
        bareClient.close(),
        ...servers.map((server) => server.stop()),
      ]);
    }

    // The first change warms each server up.
    const [ours, bare] = [p95.Parterre, p95.bare].map((delays) => median(delays.slice(1)));
    return {
      tables: [
        {
          title: `Delay to ${VIEWERS} viewers, ms`,
          rows: { Parterre: { p95: ours }, bare: { p95: bare } },
        },
      ],
      verdicts: [
        atMost('Changes that a viewer missed', missed, 0, ''),
        atMost('p95 delay against a bare broadcast', ours / bare, 1.5),
      ],
    };
  });
