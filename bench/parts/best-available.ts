import { bestSeatsCall } from '../../src/contract/cart.ts';
import { openDatabase } from '../../src/server/database/open-database.ts';
import { soldInClumps, stadium } from '../../src/server/demo/halls/index.ts';
import { atMost, median, type Part, percentile } from '../part.ts';
import { openBenchShop } from '../server/bench-shop.ts';
import { Client, runLoad } from '../server/client.ts';
import { startServer, withEmptyDatabase } from '../server/processes.ts';

const FRAME_MS = 16.7;
const CALLS_A_RUN = 10;

/** The whole call over HTTP, with the hold committed, in 100,000 seats of which 90% are sold. */
export const measure: Part = ({ runs }) =>
  withEmptyDatabase('SQLite', async (location) => {
    const { hall } = stadium();
    const scattered = Array.from({ length: hall.seats.count }, (_, seat) => seat).filter(
      (seat) => seat % 20 > 1,
    );
    const sales = { 'in clumps': soldInClumps(hall, 0.9, 1), 'only pairs left': scattered };
    const db = await openDatabase(location);
    const shop = await openBenchShop(db, hall, Object.values(sales));
    await db.destroy();
    const server = await startServer('shop', { location });
    const client = new Client(server.origin);

    const rows: Record<string, Record<string, number>> = {};
    try {
      for (const [i, sale] of Object.keys(sales).entries()) {
        for (const count of [2, 4, 8]) {
          const request = { calendar_id: shop.showingIds[i], count };
          const { times } = await runLoad(1, (call) =>
            call < (runs + 1) * CALLS_A_RUN
              ? client.post(bestSeatsCall.path, request, shop.newToken())
              : undefined,
          );
          const warm = times.slice(CALLS_A_RUN);
          rows[`${count} seats, ${sale}`] = { median: median(warm), p95: percentile(warm, 0.95) };
        }
      }
    } finally {
      await Promise.all([client.close(), server.stop()]);
    }
    const slowest = Math.max(...Object.values(rows).map((row) => row.median));
    return {
      tables: [{ title: 'Best available in 100,000 seats, 90% sold, ms', rows }],
      verdicts: [atMost('Best available, the slowest case', slowest, FRAME_MS, ' ms')],
    };
  });
