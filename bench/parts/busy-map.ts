import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../../scripts/chromium.ts';
import { cartUpdateCall } from '../../src/contract/cart.ts';
import { soldInClumps, stadium } from '../../src/server/demo/halls/index.ts';
import { startDemoShop } from '../../tests/browser/shop/demo-shop.ts';
import { frameFigures, framesWithin } from '../map/figures.ts';
import { DEVICES, type Visit, visit } from '../map/screen-visit.ts';
import { atLeast, median, type Part } from '../part.ts';
import { type BenchShop, EVENT, openBenchShop } from '../server/bench-shop.ts';
import { Client, succeeded } from '../server/client.ts';

/** Each holds or gives back their seats once a second, which makes a little over 1,000 changes. */
const BUYERS = 55;
const SEATS_EACH = 20;

/** The gesture on the real scheme screen, in a quiet stadium and in one that is selling fast. */
export const measure: Part = async ({ runs, progress }) => {
  const { hall } = stadium();
  const sold = new Set(soldInClumps(hall, 0.4, 7));
  const free = [...hall.seats.x.keys()].filter((seat) => !sold.has(seat));
  const spread = free.filter((_, i) => i % Math.floor(free.length / (BUYERS * SEATS_EACH)) === 0);
  const demo = await startDemoShop();
  const browser = await chromium.launch(chromiumLaunchOptions());
  const quiet: Visit[] = [];
  const busy: Visit[] = [];
  try {
    const shop = await demo.withDatabase((db) => openBenchShop(db, hall, [[...sold]]));
    for (let run = 1; run <= runs; run++) {
      progress(`run ${run} of ${runs}`);
      const look = (): Promise<Visit> =>
        visit(browser, demo.origin, EVENT, DEVICES['Desktop, mouse']);
      quiet.push(await look());
      busy.push(await duringSale(demo.origin, shop, spread, look));
    }
  } finally {
    await browser.close();
    await demo.stop();
  }

  const figuresOf = (visits: Visit[]) => ({
    ...frameFigures(visits.map((one) => one.frames)),
    changes: median(visits.map((one) => one.changesPerSecond)),
  });
  const rowOf = (visits: Visit[]): Record<string, number> => {
    const { medianFrame, p95Frame, worstFrame, changes } = figuresOf(visits);
    return {
      'median frame': medianFrame,
      'p95 frame': p95Frame,
      'worst frame': worstFrame,
      'changes a second': changes,
    };
  };
  const title = 'The scheme screen during a sale';
  return {
    tables: [{ title: `${title}, ms`, rows: { Quiet: rowOf(quiet), Selling: rowOf(busy) } }],
    plots: [
      {
        title: `${title}: frames of the last run, ms`,
        series: { Quiet: quiet[runs - 1].frames, Selling: busy[runs - 1].frames },
      },
    ],
    verdicts: [
      atLeast('Seats that changed on the map', figuresOf(busy).changes, 1000, ' a second'),
      framesWithin(
        'During the sale',
        'p95Frame',
        1.1,
        figuresOf(busy),
        frameFigures(busy.map((one) => one.emptyFrames)),
      ),
    ],
  };
};

/** Buyers hold and give back seats over HTTP while `work` runs. They leave nothing held. */
async function duringSale<Result>(
  origin: string,
  shop: BenchShop,
  seats: readonly number[],
  work: () => Promise<Result>,
): Promise<Result> {
  const client = new Client(origin);
  const [calendar_id] = shop.showingIds;
  const start = performance.now();
  let selling = true;
  const buyers = Array.from({ length: BUYERS }, async (_, buyer) => {
    const token = shop.newToken();
    const own = seats.slice(buyer * SEATS_EACH, (buyer + 1) * SEATS_EACH);
    for (let turn = 0; selling || turn % 2 === 1; turn++) {
      await sleep(Math.max(0, start + 1000 * (turn + buyer / BUYERS) - performance.now()));
      const tickets = own.map((seat_id) => ({ calendar_id, seat_id, quantity: 1 - (turn % 2) }));
      succeeded(await client.post(cartUpdateCall.path, { tickets }, token));
    }
  });
  try {
    const [result] = await Promise.all([work().finally(() => (selling = false)), ...buyers]);
    return result;
  } finally {
    selling = false;
    await client.close();
  }
}
