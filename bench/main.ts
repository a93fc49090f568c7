import { writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium } from '@playwright/test';
import { InvalidArgumentError, Option, program } from 'commander';
import { chromiumLaunchOptions } from '../scripts/chromium.ts';
import { servePage } from '../scripts/serve-page.ts';
import { figuresOf, type HallFigures, TARGET_SEATS, verdictsOn } from './figures.ts';
import { type Job, type RendererName, RENDERERS, type Timings, VIEWPORT } from './job.ts';
import { stadiumJob } from './stadium-job.ts';

interface Options {
  seats: number[];
  renderers: RendererName[];
  runs: number;
  json?: string;
}

const names = Object.keys(RENDERERS);
const options = program
  .name('npm run bench --')
  .description('Draws one hall with Parterre and with its peers, and checks the targets.')
  .option(
    '--seats <counts>',
    'hall sizes, with commas between',
    (list) => list.split(',').map(count),
    [2000, 20_000, TARGET_SEATS],
  )
  .addOption(new Option('--renderers <names...>', 'which to run').choices(names).default(names))
  .option('--runs <count>', 'how many runs to take the median of', count, 5)
  .option('--json <file>', 'also write the figures there')
  .parse()
  .opts<Options>();

const page = await servePage(fileURLToPath(new URL('page', import.meta.url)));
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  const machine = `${cpus().length} x ${cpus()[0].model}, Chromium ${browser.version()}`;
  console.log(`${machine}, ${VIEWPORT.width}x${VIEWPORT.height}; ms, medians of ${options.runs}`);

  const halls: Record<number, HallFigures> = {};
  for (const seats of options.seats) {
    halls[seats] = await measureHall(stadiumJob(seats), `${seats.toLocaleString('en')} seats`);
    printTable(halls[seats]);
  }

  const verdicts = verdictsOn(halls[TARGET_SEATS] ?? {});
  for (const { target, measured, met } of verdicts) {
    console.log(`${met ? 'met   ' : 'MISSED'}  ${target}: ${measured}`);
  }
  if (verdicts.some(({ met }) => !met)) process.exitCode = 1;
  if (options.json) {
    const report = { machine, runs: options.runs, halls, verdicts };
    await writeFile(options.json, `${JSON.stringify(report, null, 2)}\n`);
  }
} finally {
  await browser.close();
  await page.close();
}

/** Renderers take turns, so that a slow spell of the machine falls on all of them. */
async function measureHall(job: Job, title: string): Promise<HallFigures> {
  const runs = options.renderers.map((): Timings[] => []);
  for (let run = 1; run <= options.runs; run++) {
    console.log(`${title}: run ${run} of ${options.runs}`);
    for (const [i, renderer] of options.renderers.entries()) {
      runs[i].push(await runInNewPage(browser, renderer, job));
    }
  }
  return Object.fromEntries(options.renderers.map((name, i) => [name, figuresOf(runs[i])]));
}

/** Every run starts cold, as a buyer's visit does. */
async function runInNewPage(within: Browser, renderer: RendererName, job: Job): Promise<Timings> {
  const tab = await within.newPage({ viewport: VIEWPORT });
  const failed = new Promise<never>((_, reject) => tab.on('pageerror', reject));
  try {
    await tab.goto(page.address);
    await tab.evaluate((given) => bench.prepare(given.renderer, given.job), { renderer, job });
    return await Promise.race([tab.evaluate(() => bench.run()), failed]);
  } finally {
    await tab.close();
  }
}

function printTable(figures: HallFigures): void {
  const rows = options.renderers.map((name) => {
    const cells = Object.entries(figures[name] ?? {}).map(([key, ms]) => [key, +ms.toFixed(1)]);
    return [RENDERERS[name], Object.fromEntries(cells)];
  });
  console.table(Object.fromEntries(rows));
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Expected a whole number above 0.');
  return Number(text);
}
