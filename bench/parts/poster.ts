import { type Browser, chromium, type Page } from '@playwright/test';
import { chromiumLaunchOptions } from '../../scripts/chromium.ts';
import { startDemoShop } from '../../tests/browser/shop/demo-shop.ts';
import { posterCatalog } from '../../tests/support/poster-catalog.ts';
import { VIEWPORT } from '../map/job.ts';
import { atMost, median, type Part, percentile } from '../part.ts';

const EVENTS = 5000;
const FRAME_MS = 1000 / 60;
/** A quick typist's pace. */
const KEY_PAUSE_MS = 150;

const WORDS = 'winter garden seagull river night opera little great last summer tale dance'.split(
  ' ',
);
const QUERIES = ['garden night', 'sea 49', 'tale of a little'];
const BARE_PAGE = '<input type="search">';

declare global {
  /** For each key, from its press until the frame with its results was drawn. */
  var keyDelays: number[];
}

/** What the poster's first visit downloads, and how soon a search among 5,000 events is painted. */
export const measure: Part = async ({ runs, progress }) => {
  const shop = await startDemoShop();
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    progress('loading the poster');
    const scripts = await scriptsOfFirstLoad(browser, shop.origin);
    const kilobytes = scripts.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;

    progress(`typing among ${EVENTS} events`);
    await shop.apply(largeCatalog());
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.setContent(BARE_PAGE);
    const bare = await timeKeys(page, runs);
    await page.goto(shop.origin);
    await page.getByRole('button', { name: /of 5,000$/ }).waitFor({ state: 'attached' });
    const poster = await timeKeys(page, runs);

    return {
      tables: [
        {
          title: 'Scripts of the poster’s first load, compressed, kB',
          rows: Object.fromEntries(scripts.map(({ path, bytes }) => [path, { kB: bytes / 1000 }])),
        },
        {
          title: 'From a key to its frame, ms',
          rows: { 'A bare field': bare, 'The poster': poster },
        },
      ],
      verdicts: [
        atMost('Script on the poster’s first load', kilobytes, 150, ' kB'),
        atMost('Scripts with Konva', scripts.filter(({ hasKonva }) => hasKonva).length, 0, ''),
        atMost(`A keystroke among ${EVENTS} events, p95`, poster.p95 / FRAME_MS, 2, ' frames'),
      ],
    };
  } finally {
    await browser.close();
    await shop.stop();
  }
};

async function scriptsOfFirstLoad(browser: Browser, origin: string) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const loads: Promise<{ path: string; bytes: number; hasKonva: boolean }>[] = [];
  page.on('response', (response) => {
    const { pathname: path } = new URL(response.url());
    if (!path.endsWith('.js')) return;
    loads.push(
      Promise.all([response.request().sizes(), response.text()]).then(([sizes, text]) => ({
        path,
        bytes: sizes.responseBodySize,
        hasKonva: text.includes('Konva'),
      })),
    );
  });
  await page.goto(origin, { waitUntil: 'networkidle' });
  await page.getByRole('article').first().waitFor();
  const scripts = await Promise.all(loads);
  await page.close();
  return scripts;
}

/** The largest batch that a menu can have, in the demo's three columns. */
function largeCatalog(): ReturnType<typeof posterCatalog> {
  const word = (n: number): string => WORDS[Math.floor(n) % WORDS.length];
  const events = Array.from({ length: EVENTS }, (_, i) => ({
    title: `${word(i)} ${word(i / 12)} ${i}`,
    summary: `A ${word(i / 7)} of a ${word(i / 144)} in two acts, with one interval and live music.`,
    image: 'dot',
  }));
  return posterCatalog(Date.now(), events, { ticketCards: { columns: 3 } });
}

/** Types each query and deletes it again, key by key. */
async function timeKeys(
  page: Page,
  runs: number,
): Promise<Record<'median' | 'p95' | 'worst', number>> {
  await page.evaluate(() => {
    globalThis.keyDelays = [];
    let pressedAt = 0;
    addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), true);
    // React has put the results in the page by now. A task queued in a frame runs after its paint.
    addEventListener('input', () => {
      const since = pressedAt;
      requestAnimationFrame(() => setTimeout(() => keyDelays.push(performance.now() - since)));
    });
  });
  await page.getByRole('searchbox').focus();
  const keys = QUERIES.flatMap((query) => [
    ...query.split(''),
    ...query.split('').fill('Backspace'),
  ]);
  for (let run = 0; run < runs; run++) {
    for (const key of keys) await page.keyboard.press(key, { delay: KEY_PAUSE_MS });
  }
  const delays = await page.evaluate(() => keyDelays);
  return { median: median(delays), p95: percentile(delays, 0.95), worst: Math.max(...delays) };
}
