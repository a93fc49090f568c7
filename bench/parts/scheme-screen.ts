import { basename } from 'node:path';
import {
  type Browser,
  type BrowserContextOptions,
  type CDPSession,
  chromium,
  type Page,
} from '@playwright/test';
import { chromiumLaunchOptions } from '../../scripts/chromium.ts';
import { startDemoShop } from '../../tests/browser/shop/demo-shop.ts';
import { HallOnScreen } from '../../tests/browser/shop/hall-on-screen.ts';
import { frameFigures, framesWithin } from '../map/figures.ts';
import { CLOSE_RADIUS_PX, VIEWPORT } from '../map/job.ts';
import { fingers, type Hand, mouse } from '../map/real-input.ts';
import { addProbe } from '../map/screen-probe.ts';
import { atMost, type Findings, median, type Part } from '../part.ts';

interface Device {
  readonly options: BrowserContextOptions;
  readonly slowdown: number;
  readonly hand: (session: CDPSession) => Hand;
}

const DEVICES = {
  'Desktop, mouse': { options: { viewport: VIEWPORT }, slowdown: 1, hand: mouse },
  'Desktop, touch': { options: { viewport: VIEWPORT, hasTouch: true }, slowdown: 1, hand: fingers },
  Phone: {
    options: {
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 3,
      hasTouch: true,
      isMobile: true,
    },
    slowdown: 4,
    hand: fingers,
  },
} satisfies Record<string, Device>;

/** In milliseconds. */
interface Visit {
  readonly frames: number[];
  readonly emptyFrames: number[];
  /** 0 if none was over 50 ms. */
  readonly longestTask: number;
  readonly popoverDelay: number;
}

/** The shop's own scheme screen, under real wheel, mouse and touch events. Needs a built shop. */
export const measure: Part = async ({ runs, hallFile, progress }) => {
  const shop = await startDemoShop(...(hallFile ? ['--hall', hallFile] : []));
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const visits: Record<string, Visit[]> = {};
    for (let run = 1; run <= runs; run++) {
      for (const [name, device] of Object.entries(DEVICES)) {
        progress(`run ${run} of ${runs}: ${name}`);
        (visits[name] ??= []).push(
          await visit(browser, shop.origin, hallFile ? 'hall' : 'stadium', device),
        );
      }
    }
    return findingsOf(hallFile ? basename(hallFile) : 'the stadium', visits);
  } finally {
    await browser.close();
    await shop.stop();
  }
};

async function visit(
  browser: Browser,
  baseURL: string,
  event: string,
  device: Device,
): Promise<Visit> {
  const page = await browser.newPage({ ...device.options, baseURL });
  try {
    const session = await page.context().newCDPSession(page);
    const hand = device.hand(session);
    await addProbe(page);
    await page.goto('data:text/html,<body style="touch-action: none; height: 100vh">');
    await session.send('Emulation.setCPUThrottlingRate', { rate: device.slowdown });
    const emptyFrames = await framesOf(page, () => hand.dragCircle({ x: 200, y: 300 }));

    const screen = await HallOnScreen.open(page, event);
    await session.send('Emulation.setCPUThrottlingRate', { rate: device.slowdown });
    await page.waitForTimeout(1000);
    const [seat] = screen.freeSeats(1);
    const at = await screen.pointOf(seat);
    const doublings = Math.max(1, Math.log2(CLOSE_RADIUS_PX / (await screen.seatRadius())));
    const frames = await framesOf(page, async () => {
      await hand.zoom(at, doublings);
      await hand.dragCircle(at);
      await hand.zoom(at, -doublings);
      await page.waitForTimeout(500);
    });

    await hand.zoom(await screen.pointOf(seat), doublings);
    await screen.atRest();
    // Also shows that these events do move the map.
    if ((await screen.seatRadius()) < 0.75 * CLOSE_RADIUS_PX)
      throw new Error('The map did not follow the gesture.');
    await hand.tap(await screen.pointOf(seat));
    const delay = await page.waitForFunction(() => probe.popoverDelay);
    const longestTask = await page.evaluate(() => Math.max(0, ...probe.longTasks));
    return { frames, emptyFrames, longestTask, popoverDelay: (await delay.jsonValue())! };
  } finally {
    await page.close();
  }
}

async function framesOf(page: Page, gesture: () => Promise<void>): Promise<number[]> {
  await page.evaluate(() => (probe.frames = []));
  await gesture();
  return page.evaluate(() => probe.frames!.slice(1));
}

function findingsOf(hall: string, visits: Record<string, Visit[]>): Findings {
  const cases = Object.entries(visits).map(([name, runs]) => ({
    name,
    own: frameFigures(runs.map((run) => run.frames)),
    empty: frameFigures(runs.map((run) => run.emptyFrames)),
    longestTask: median(runs.map((run) => run.longestTask)),
    popoverDelay: median(runs.map((run) => run.popoverDelay)),
  }));
  const rows = cases.map(({ name, own, empty, longestTask, popoverDelay }) => [
    name,
    {
      'median frame': own.medianFrame,
      'p95 frame': own.p95Frame,
      'worst frame': own.worstFrame,
      'empty page, p95': empty.p95Frame,
      'longest task over 50': longestTask,
      'tap to popover': popoverDelay,
    },
  ]);
  const title = `The scheme screen of ${hall}`;
  const series = Object.entries(visits).map(([name, runs]) => [name, runs[runs.length - 1].frames]);
  return {
    tables: [{ title: `${title}, ms`, rows: Object.fromEntries(rows) }],
    plots: [{ title: `${title}: frames of the last run, ms`, series: Object.fromEntries(series) }],
    verdicts: cases.flatMap(({ name, own, empty, longestTask, popoverDelay }) =>
      name === 'Phone'
        ? [
            framesWithin(name, 'medianFrame', 1.1, own, empty),
            framesWithin(name, 'p95Frame', 2, own, empty),
          ]
        : [
            framesWithin(name, 'p95Frame', 1.1, own, empty),
            atMost(`${name}: longest task after the first paint`, longestTask, 50, ' ms'),
            atMost(`${name}: tap to popover`, popoverDelay / empty.medianFrame, 2, ' frames'),
          ],
    ),
  };
}
