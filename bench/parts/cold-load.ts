import { type Browser, chromium, type Page } from '@playwright/test';
import { mapCall } from '../../src/contract/scheme.ts';
import { chromiumLaunchOptions } from '../../scripts/chromium.ts';
import { startDemoShop } from '../../tests/browser/shop/demo-shop.ts';
import { VIEWPORT } from '../map/job.ts';
import { addProbe } from '../map/screen-probe.ts';
import { atMost, type Part } from '../part.ts';

const STADIUM_SEATS = 100_000;
/** Long enough to tell a request that waited for an answer from one that merely came later. */
const LATENCY_MS = 500;

/** Times are by `Date.now()`. */
interface Transfer {
  readonly path: string;
  readonly askedAt: number;
  /** Later than `askedAt` if it had to wait for one of HTTP/1.1's six connections. */
  sentAt: number;
  answeredAt: number;
  /** On the wire, compressed and with headers. */
  bytes: number;
}

/** What a first visit downloads before it sees seats. These are counts, so one run is enough. */
export const measure: Part = async ({ progress }) => {
  const shop = await startDemoShop();
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    progress('loading the stadium');
    const transfers = await coldLoad(browser, `${shop.origin}/scheme/stadium`);
    const { seat_numbers: seatsPath } = await mapAnswer(shop.origin, transfers);
    const kilobytes = (some: readonly Transfer[]): number =>
      some.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
    const hallData = transfers.filter(({ path }) => path === seatsPath || isMapCall(path));
    progress('changing the date');
    const reloaded = await filesOnChangeOfDate(browser, `${shop.origin}/scheme/theatre`);

    const rows = transfers.map((one) => [
      one.path,
      { kB: one.bytes / 1000, 'round trip': depthOf(one, transfers) },
    ]);
    const arrived = transfers.filter(({ answeredAt }) => answeredAt < Infinity);
    return {
      tables: [
        { title: 'Asked for before the stadium is painted', rows: Object.fromEntries(rows) },
      ],
      verdicts: [
        atMost('Transferred until seats are painted', kilobytes(transfers), 400, ' kB'),
        atMost(
          'Positions, labels, prices and availability',
          (1000 * kilobytes(hallData)) / STADIUM_SEATS,
          1.5,
          ' bytes a seat',
        ),
        atMost(
          'Round trips in sequence',
          Math.max(...arrived.map((one) => depthOf(one, transfers))),
          3,
          '',
        ),
        atMost('Hall files fetched on a change of date', reloaded, 0, ''),
      ],
    };
  } finally {
    await browser.close();
    await shop.stop();
  }
};

const isMapCall = (path: string): boolean => path.startsWith(`${mapCall.path}?`);

async function mapAnswer(
  origin: string,
  transfers: readonly Transfer[],
): Promise<{ seat_numbers: string }> {
  const response = await fetch(origin + transfers.find(({ path }) => isMapCall(path))!.path);
  return response.json();
}

/** Everything asked for before the paint counts its bytes, even if it arrived after it. */
async function coldLoad(browser: Browser, address: string): Promise<Transfer[]> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const session = await page.context().newCDPSession(page);
  const transfers = new Map<string, Transfer>();
  let clockOffset = 0;
  session.on('Network.requestWillBeSent', ({ requestId, request, wallTime, timestamp }) => {
    const { protocol, pathname, search } = new URL(request.url);
    if (protocol !== 'http:') return;
    clockOffset = wallTime - timestamp;
    transfers.set(requestId, {
      path: pathname + search,
      askedAt: 1000 * wallTime,
      sentAt: 1000 * wallTime,
      answeredAt: Infinity,
      bytes: 0,
    });
  });
  session.on('Network.responseReceived', ({ requestId, response: { timing } }) => {
    const transfer = transfers.get(requestId);
    if (!transfer || !timing) return;
    transfer.sentAt = 1000 * (timing.requestTime + clockOffset) + timing.sendStart;
    transfer.answeredAt = transfer.sentAt + timing.receiveHeadersEnd - timing.sendStart;
  });
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    const transfer = transfers.get(requestId);
    if (transfer) transfer.bytes = encodedDataLength;
  });
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  await addProbe(page);
  await page.goto(address);
  const paintedAt = await paintOf(page);
  await page.waitForTimeout(3 * LATENCY_MS);
  await page.close();
  return [...transfers.values()]
    .filter(({ askedAt }) => askedAt < paintedAt)
    .map((one) => (one.answeredAt < paintedAt ? one : { ...one, answeredAt: Infinity }));
}

async function paintOf(page: Page): Promise<number> {
  return (await (await page.waitForFunction(() => probe.paintedAt)).jsonValue())!;
}

/** One more than the deepest transfer that was answered before this one was sent. */
function depthOf(transfer: Transfer, all: readonly Transfer[]): number {
  const earlier = all.filter(({ answeredAt }) => answeredAt <= transfer.sentAt);
  return 1 + Math.max(0, ...earlier.map((one) => depthOf(one, earlier)));
}

async function filesOnChangeOfDate(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const choose = async (day: number): Promise<{ svg: string; seat_numbers: string }> => {
    const answered = page.waitForResponse((response) => response.url().includes(mapCall.path));
    await page.getByRole('group', { name: 'Date' }).getByRole('button').nth(day).click();
    await page.getByRole('group', { name: 'Time' }).getByRole('button').first().click();
    const answer = await (await answered).json();
    await page.locator('[data-outdated=false] [aria-busy=false]').waitFor();
    return answer;
  };
  await page.goto(`${address}?lang=en`);
  await choose(0);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const { svg, seat_numbers } = await choose(1);
  await page.close();
  return asked.filter((path) => path === svg || path === seat_numbers).length;
}
