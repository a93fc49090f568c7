import { basename } from 'node:path';
import { readHallFile } from '../../src/cli/read-hall-file.ts';
import { stadium } from '../../src/server/demo/halls/index.ts';
import {
  dropsNoFrame,
  type Figures,
  figuresOf,
  framesWithin,
  plotOf,
  tableOf,
} from '../map/figures.ts';
import { hallJob } from '../map/hall-job.ts';
import { PEERS, RENDERERS } from '../map/job.ts';
import { runRenderers, type Samples } from '../map/run-renderers.ts';
import { atLeast, type Part, type Verdict } from '../part.ts';

type Leads = Readonly<Record<'firstPaint' | 'worstFrame' | 'change', number>>;

/** How many times faster than the best peer. Within a tenth is noise. */
const NO_SLOWER: Leads = { firstPaint: 0.9, worstFrame: 0.9, change: 0.9 };
const LEADS: Readonly<Record<string, Leads>> = {
  '100,000 seats': { firstPaint: 8, worstFrame: 5, change: 5 },
};
const SIZES = [2000, 20_000, 100_000];
/** Labels hide a few seats, and specks share pixels. */
const SEEN_PERCENT = 80;

/** Draws one hall with Parterre and with each of its peers. */
export const measure: Part = async (run) => {
  const jobs = run.hallFile
    ? [[basename(run.hallFile), hallJob((await readHallFile(run.hallFile)).hall)]]
    : SIZES.map((seats) => [`${seats.toLocaleString('en')} seats`, hallJob(stadium(seats).hall)]);
  const halls = Object.entries(
    await runRenderers(Object.fromEntries(jobs), ['empty', 'parterre', ...PEERS], run),
  );
  return {
    tables: halls.map(([title, samples]) => tableOf(title, samples)),
    plots: halls.map(([title, samples]) => plotOf(title, samples)),
    verdicts: halls.flatMap(([title, samples]) => [
      ...speedVerdicts(title, samples),
      ...pixelVerdicts(title, samples),
    ]),
  };
};

function speedVerdicts(title: string, samples: Samples): Verdict[] {
  const own = figuresOf(samples.parterre);
  const empty = figuresOf(samples.empty);
  const leads = LEADS[title] ?? NO_SLOWER;
  const lead = (name: string, of: keyof Leads): Verdict => {
    const best = Math.min(...PEERS.map((peer) => figuresOf(samples[peer])[of]));
    return atLeast(`${title}: ${name}, lead over the best peer`, best / own[of], leads[of]);
  };
  const orElse = (verdict: Verdict, what: string, holds: boolean): Verdict => ({
    target: `${verdict.target}, or ${what}`,
    measured: holds ? `${verdict.measured}, ${what}` : verdict.measured,
    met: verdict.met || holds,
  });
  return [
    lead('first paint', 'firstPaint'),
    orElse(lead('worst frame', 'worstFrame'), 'no frame dropped', dropsNoFrame(own, empty)),
    orElse(lead('500 changes', 'change'), 'within two frames', own.change <= 2 * empty.medianFrame),
    framesWithin(title, 'p95Frame', 1.1, own, empty),
  ];
}

/** A peer may stretch a stale image in a gesture and still count: that only flatters it. */
function pixelVerdicts(title: string, samples: Samples): Verdict[] {
  const own: Figures = figuresOf(samples.parterre);
  const [worstPeer] = PEERS.map((peer) => ({
    peer,
    seen: figuresOf(samples[peer]).drawnAtRest,
  })).sort((a, b) => a.seen - b.seen);
  return [
    atLeast(
      `${title}: seats seen in Parterre's pixels, at rest and mid-gesture`,
      Math.min(own.drawnAtRest, own.drawnInGesture),
      SEEN_PERCENT,
      '%',
    ),
    atLeast(
      `${title}: seats seen in every peer's pixels (fewest: ${RENDERERS[worstPeer.peer]})`,
      worstPeer.seen,
      SEEN_PERCENT,
      '%',
    ),
  ];
}
