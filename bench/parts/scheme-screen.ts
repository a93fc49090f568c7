import { basename } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../../scripts/chromium.ts';
import { startDemoShop } from '../../tests/browser/shop/demo-shop.ts';
import { frameFigures, framesWithin } from '../map/figures.ts';
import { DEVICES, type Visit, visit } from '../map/screen-visit.ts';
import { atMost, type Findings, median, type Part } from '../part.ts';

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
