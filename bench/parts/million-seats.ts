import { stadium } from '../../src/server/demo/halls/index.ts';
import { figuresOf, framesWithin, plotOf, tableOf } from '../map/figures.ts';
import { hallJob } from '../map/hall-job.ts';
import { runRenderers } from '../map/run-renderers.ts';
import { atMost, type Part } from '../part.ts';

const SMALL = '100,000 seats';
const LARGE = '1,000,000 seats';

/** How the map grows with ten times the seats. */
export const measure: Part = async (run) => {
  const jobs = {
    [SMALL]: hallJob(stadium(100_000).hall),
    [LARGE]: hallJob(stadium(1_000_000).hall),
  };
  const halls = await runRenderers(jobs, ['empty', 'parterre'], run);
  const small = figuresOf(halls[SMALL].parterre);
  const large = figuresOf(halls[LARGE].parterre);
  return {
    tables: [tableOf(SMALL, halls[SMALL]), tableOf(LARGE, halls[LARGE])],
    plots: [plotOf(LARGE, halls[LARGE])],
    verdicts: [
      framesWithin(LARGE, 'p95Frame', 2, large, figuresOf(halls[LARGE].empty)),
      atMost(`${LARGE}: first paint against ${SMALL}`, large.firstPaint / small.firstPaint, 10),
      atMost(`${LARGE}: memory against ${SMALL}`, large.memory / small.memory, 10),
    ],
  };
};
