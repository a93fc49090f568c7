import { PEERS, type RendererName, type Timings } from './job.ts';

/** Milliseconds. Each is the median over the runs. */
export interface Figures {
  readonly firstPaint: number;
  readonly medianFrame: number;
  readonly p95Frame: number;
  readonly worstFrame: number;
  readonly change: number;
}

export type HallFigures = Partial<Record<RendererName, Figures>>;

export interface Verdict {
  readonly target: string;
  readonly measured: string;
  readonly met: boolean;
}

/** The size of hall for which the targets are set. */
export const TARGET_SEATS = 100_000;

export function figuresOf(runs: readonly Timings[]): Figures {
  const median = (of: (run: Timings) => number): number => quantile(runs.map(of), 0.5);
  return {
    firstPaint: median((run) => run.firstPaint),
    medianFrame: median((run) => quantile(run.frames, 0.5)),
    p95Frame: median((run) => quantile(run.frames, 0.95)),
    worstFrame: median((run) => quantile(run.frames, 1)),
    change: median((run) => run.change),
  };
}

/** No verdicts unless every renderer ran. */
export function verdictsOn(figures: HallFigures): Verdict[] {
  const { parterre, empty } = figures;
  const peers = PEERS.flatMap((name) => figures[name] ?? []);
  if (!parterre || !empty || peers.length < PEERS.length) return [];

  const lead = (measure: keyof Figures): number =>
    Math.min(...peers.map((peer) => peer[measure])) / parterre[measure];
  const times = (ratio: number): string => `${ratio.toFixed(2)}x`;
  const frame = empty.medianFrame;
  // Frames come on a fixed beat, so one that is half a beat late has missed it.
  const dropsNoFrame = parterre.worstFrame < 1.5 * frame;
  const p95 = parterre.p95Frame / empty.p95Frame;

  return [
    {
      target: 'First paint 5x faster than the best peer',
      measured: times(lead('firstPaint')),
      met: lead('firstPaint') >= 5,
    },
    {
      target: 'Worst frame 4x shorter, or no frame dropped',
      measured: `${times(lead('worstFrame'))}, ${dropsNoFrame ? 'none' : 'some'} dropped`,
      met: lead('worstFrame') >= 4 || dropsNoFrame,
    },
    {
      target: '500 changes 4x faster, or within two frames',
      measured: `${times(lead('change'))}, ${(parterre.change / frame).toFixed(2)} frames`,
      met: lead('change') >= 4 || parterre.change <= 2 * frame,
    },
    {
      target: "p95 frame within 1.1x of an empty page's, or no frame dropped",
      measured: times(p95),
      met: p95 <= 1.1 || dropsNoFrame,
    },
  ];
}

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}
