import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from '@playwright/test';
import { chromiumLaunchOptions } from '../../scripts/chromium.ts';
import { servePage } from '../../scripts/serve-page.ts';
import type { Run } from '../part.ts';
import { type Job, type RendererName, RENDERERS, VIEWPORT } from './job.ts';
import { seatsDrawn } from './seats-drawn.ts';

/** A renderer that takes longer over one step is stopped there, and not run again on that hall. */
export const CAP_SECONDS = 30;

/** What one run got to. Times are in milliseconds. */
export interface Sample {
  firstPaint?: number;
  frames?: number[];
  change?: number;
  /** The JavaScript heap and typed arrays after the gesture, in megabytes. */
  memory?: number;
  /** Percentages of seats found in screenshots, on the first run only. */
  drawnAtRest?: number;
  drawnInGesture?: number;
  capped?: true;
}

export type Samples = Partial<Record<RendererName, Sample[]>>;

/** Gives the samples of each job. Renderers take turns, so a slow spell of the machine hits all. */
export async function runRenderers(
  jobs: Readonly<Record<string, Job>>,
  renderers: readonly RendererName[],
  { runs, progress }: Run,
): Promise<Record<string, Samples>> {
  const served = await servePage(fileURLToPath(new URL('page', import.meta.url)));
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const all: Record<string, Samples> = {};
    for (let run = 1; run <= runs; run++) {
      for (const [title, job] of Object.entries(jobs)) {
        for (const renderer of renderers) {
          const samples = ((all[title] ??= {})[renderer] ??= []);
          if (samples.some((sample) => sample.capped)) continue;
          progress(`${title}, run ${run} of ${runs}: ${RENDERERS[renderer]}`);
          samples.push(await runCold(browser, served.address, renderer, job, run === 1));
        }
      }
    }
    return all;
  } finally {
    await browser.close();
    await served.close();
  }
}

class OverCap extends Error {}

/** Every run starts in a new page, as a buyer's visit does. */
async function runCold(
  browser: Browser,
  address: string,
  renderer: RendererName,
  job: Job,
  checksPixels: boolean,
): Promise<Sample> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const failed = new Promise<never>((_, reject) => page.on('pageerror', reject));
  const step = <T>(work: Promise<T>): Promise<T> => {
    const overCap = new Promise<never>((_, reject) =>
      setTimeout(reject, 1000 * CAP_SECONDS, new OverCap()).unref(),
    );
    return Promise.race([work, failed, overCap]);
  };
  const screenshot = (): Promise<Buffer> => step(page.screenshot({ timeout: 0 }));
  const sample: Sample = {};
  try {
    await page.goto(address);
    await step(
      page.evaluate((given) => prepareBench(given.renderer, given.job), { renderer, job }),
    );
    sample.firstPaint = await step(page.evaluate(() => bench.firstPaint()));
    if (checksPixels) sample.drawnAtRest = seatsDrawn(await screenshot(), job);
    sample.frames = await step(page.evaluate(() => bench.gesture()));
    sample.change = await step(page.evaluate(() => bench.change()));
    sample.memory = await step(megabytesOf(page));
    if (checksPixels) {
      const camera = await step(page.evaluate(() => bench.holdMidGesture()));
      sample.drawnInGesture = seatsDrawn(await screenshot(), job, camera);
    }
  } catch (error) {
    if (!(error instanceof OverCap)) throw error;
    sample.capped = true;
  } finally {
    await page.close();
  }
  return sample;
}

async function megabytesOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}
