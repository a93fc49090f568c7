/** A target is a ratio within one run or a count of bytes, since machines are noisy. */
export interface Verdict {
  readonly target: string;
  readonly measured: string;
  readonly met: boolean;
}

export interface Table {
  /** Names the unit too. */
  readonly title: string;
  /** Row name, column name, figure. */
  readonly rows: Record<string, Record<string, number>>;
}

/** A line for each series: the lengths of its frames, in order. */
export interface Plot {
  readonly title: string;
  readonly series: Record<string, readonly number[]>;
}

export interface Findings {
  readonly plots?: readonly Plot[];
  readonly tables: readonly Table[];
  readonly verdicts: readonly Verdict[];
}

export interface Run {
  /** How many runs to take the median of. */
  readonly runs: number;
  /** A plan to measure as well as, or instead of, the generated halls. */
  readonly hallFile?: string;
  readonly progress: (step: string) => void;
}

/** Each file in parts/ exports one as `measure`. */
export type Part = (run: Run) => Promise<Findings>;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export function atMost(target: string, value: number, limit: number, unit = 'x'): Verdict {
  return {
    target: `${target}: at most ${limit}${unit}`,
    measured: `${+value.toFixed(2)}${unit}`,
    met: value <= limit,
  };
}

export function atLeast(target: string, value: number, limit: number, unit = 'x'): Verdict {
  return {
    target: `${target}: at least ${+limit.toFixed(2)}${unit}`,
    measured: `${+value.toFixed(2)}${unit}`,
    met: value >= limit,
  };
}
