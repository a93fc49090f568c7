import { median, percentile, type Plot, type Table, type Verdict } from '../part.ts';
import { type RendererName, RENDERERS } from './job.ts';
import { CAP_SECONDS, type Sample, type Samples } from './run-renderers.ts';

export interface FrameFigures {
  readonly medianFrame: number;
  readonly p95Frame: number;
  readonly worstFrame: number;
}

const COLUMNS = {
  firstPaint: 'first paint',
  medianFrame: 'median frame',
  p95Frame: 'p95 frame',
  worstFrame: 'worst frame',
  change: '500 changes',
  memory: 'heap, MB',
  drawnAtRest: 'seats seen, %',
  drawnInGesture: 'mid-gesture, %',
} as const;

/** Medians over the runs. What a renderer never finished is Infinity. */
export type Figures = Readonly<Record<keyof typeof COLUMNS, number>>;

const medianOf = (values: readonly (number | undefined)[]): number =>
  median(values.filter((value) => value !== undefined)) ?? Infinity;

export function frameFigures(runs: readonly (readonly number[] | undefined)[]): FrameFigures {
  const at = (share: number): number =>
    medianOf(runs.map((frames) => frames && percentile(frames, share)));
  return { medianFrame: at(0.5), p95Frame: at(0.95), worstFrame: at(1) };
}

export function figuresOf(runs: readonly Sample[] = []): Figures {
  const of = (measure: keyof Sample & keyof Figures): number =>
    medianOf(runs.map((run) => run[measure]));
  return {
    firstPaint: of('firstPaint'),
    ...frameFigures(runs.map((run) => run.frames)),
    change: of('change'),
    memory: of('memory'),
    drawnAtRest: of('drawnAtRest'),
    drawnInGesture: of('drawnInGesture'),
  };
}

/** Frames come on a fixed beat, so one that is half a beat late has missed it. */
export const dropsNoFrame = (own: FrameFigures, empty: FrameFigures): boolean =>
  own.worstFrame < 1.5 * empty.medianFrame;

/** Holds a frame time to a multiple of the empty page's. Dropping no frame meets any such target. */
export function framesWithin(
  subject: string,
  measure: keyof FrameFigures,
  limit: number,
  own: FrameFigures,
  empty: FrameFigures,
): Verdict {
  const ratio = own[measure] / empty[measure];
  return {
    target: `${subject}: ${COLUMNS[measure]} within ${limit}x of an empty page's`,
    measured: `${ratio.toFixed(2)}x`,
    met: ratio <= limit || dropsNoFrame(own, empty),
  };
}

const byRenderer = (samples: Samples): [RendererName, Sample[]][] =>
  Object.entries(samples) as [RendererName, Sample[]][];

export function tableOf(title: string, samples: Samples): Table {
  const rows = byRenderer(samples).map(([name, runs]) => {
    const cells = Object.entries(figuresOf(runs))
      .filter(([, value]) => Number.isFinite(value))
      .map(([measure, value]) => [COLUMNS[measure as keyof Figures], value]);
    const note = runs.some((run) => run.capped) ? ` (stopped after ${CAP_SECONDS} s)` : '';
    return [RENDERERS[name] + note, Object.fromEntries(cells)];
  });
  return { title: `${title}, ms`, rows: Object.fromEntries(rows) };
}

export function plotOf(title: string, samples: Samples): Plot {
  const series = byRenderer(samples).flatMap(([name, runs]) => {
    const frames = runs.at(-1)?.frames;
    return frames ? [[RENDERERS[name], frames]] : [];
  });
  return { title: `${title}: frames of the last run, ms`, series: Object.fromEntries(series) };
}
