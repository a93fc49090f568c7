import type { Browser, BrowserContextOptions, CDPSession, Page } from '@playwright/test';
import { HallOnScreen } from '../../tests/browser/shop/hall-on-screen.ts';
import { CLOSE_RADIUS_PX, VIEWPORT } from './job.ts';
import { fingers, type Hand, mouse } from './real-input.ts';
import { addProbe } from './screen-probe.ts';

export interface Device {
  readonly options: BrowserContextOptions;
  readonly slowdown: number;
  readonly hand: (session: CDPSession) => Hand;
}

export const DEVICES = {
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

/** Times are in milliseconds. */
export interface Visit {
  readonly frames: number[];
  readonly emptyFrames: number[];
  /** 0 if none was over 50 ms. */
  readonly longestTask: number;
  readonly popoverDelay: number;
  /** Seats that the page heard of during the gesture. */
  readonly changesPerSecond: number;
}

const EMPTY_PAGE =
  'data:text/html,<meta name=viewport content="width=device-width"><body style="touch-action: none; height: 100vh">';

/** Drags on an empty page, then zooms, drags and zooms out on an event's map, and taps a seat. */
export async function visit(
  browser: Browser,
  baseURL: string,
  event: string,
  device: Device,
): Promise<Visit> {
  const page = await browser.newPage({ ...device.options, baseURL });
  try {
    const session = await page.context().newCDPSession(page);
    const hand = device.hand(session);
    const slowDown = (): Promise<unknown> =>
      session.send('Emulation.setCPUThrottlingRate', { rate: device.slowdown });
    await addProbe(page);
    await page.goto(EMPTY_PAGE);
    await slowDown();
    const empty = await record(page, () => hand.dragCircle({ x: 200, y: 300 }));

    const screen = await HallOnScreen.open(page, event);
    await slowDown();
    await page.waitForTimeout(1000);
    const [seat] = screen.freeSeats(1);
    const doublings = Math.max(1, Math.log2(CLOSE_RADIUS_PX / (await screen.seatRadius())));
    const at = await screen.pointOf(seat);
    const { frames, changesPerSecond } = await record(page, async () => {
      await hand.zoom(at, doublings);
      await hand.dragCircle(at);
      await hand.zoom(at, -doublings);
      await page.waitForTimeout(500);
    });

    await hand.zoom(await screen.pointOf(seat), doublings);
    await screen.atRest();
    if ((await screen.seatRadius()) < 0.75 * CLOSE_RADIUS_PX)
      throw new Error('The map did not follow the gesture.');
    await screen.bringIntoView(seat);
    await hand.tap(await screen.pointOf(seat));
    const popoverDelay = (await (
      await page.waitForFunction(() => probe.popoverDelay)
    ).jsonValue())!;
    const longestTask = await page.evaluate(() => Math.max(0, ...probe.longTasks));
    return { frames, emptyFrames: empty.frames, longestTask, popoverDelay, changesPerSecond };
  } finally {
    await page.close();
  }
}

async function record(
  page: Page,
  gesture: () => Promise<void>,
): Promise<Pick<Visit, 'frames' | 'changesPerSecond'>> {
  await page.evaluate(() => Object.assign(probe, { frames: [], seatChanges: 0 }));
  await gesture();
  const { frames = [], seatChanges } = await page.evaluate(() => probe);
  const seconds = frames.reduce((sum, frame) => sum + frame, 0) / 1000;
  return { frames, changesPerSecond: seatChanges / seconds };
}
