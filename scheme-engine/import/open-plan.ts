import { applyEdits, idleEdits } from '../edit/index.ts';
import { buildHall, type Hall, HallError, placeCount, type Point } from '../model/index.ts';
import { checkHall } from './check-hall.ts';
import { homeOf } from './layout/home.ts';
import { type Mapping, NO_DECISIONS } from './mapping.ts';
import { openSource } from './open-source.ts';
import type { Format, LabelSource, Plan, Proposal, Shape } from './plan.ts';
import { planProblem, type Problem, problemOf } from './problem.ts';

export interface ImportedHall {
  readonly hall: Hall;
  readonly format: Format;
  readonly labels: LabelSource;
  /** Best first. None for a format that states its labels. */
  readonly proposals: readonly Proposal[];
  /** Those that block publishing come first. */
  readonly problems: readonly Problem[];
}

export interface OpenPlan {
  /** Cheap when only `edits` or `confirmed` differ from the last call. The hall may be empty. */
  readonly read: (mapping?: Mapping) => ImportedHall;
  /** The shapes of a drawing no further than `reach` from a point, smallest first. */
  readonly shapesAt: (point: Point, reach: number, mapping?: Mapping) => Shape[];
}

/**
 * Parses a hall plan once, telling its format from its content. `onProgress` is given the share
 * parsed so far. A `HallError` starts with `fileName` and gives the cause and the place.
 */
export function openPlan(
  bytes: Uint8Array,
  fileName: string,
  onProgress: (share: number) => void = () => {},
): OpenPlan {
  const source = naming(fileName, () => openSource(bytes, onProgress));
  let last: { decisions: string; plan: Plan } | undefined;
  function planOf({ version, seats, notSeats, labels }: Mapping): Plan {
    const reading = { version, seats, notSeats, labels };
    const decisions = JSON.stringify(reading);
    if (last?.decisions !== decisions) last = { decisions, plan: withHome(source.read(reading)) };
    return last.plan;
  }

  function read(mapping: Mapping): ImportedHall {
    const { draft, labels, proposals = [], unusedKinds = [], problems: found } = planOf(mapping);
    const { edits = [] } = mapping;
    const hall = buildHall(applyEdits(draft, edits));
    const idle = idleEdits(draft, edits).map((index) => `edits[${index}]`);
    const isUnchecked = labels !== 'read' && !mapping.confirmed && placeCount(hall) > 0;
    const problems = [
      ...(isUnchecked ? [planProblem(`labels-${labels}`)] : []),
      ...checkHall(hall),
      ...problemOf('mapping-unused', [...unusedKinds, ...idle]),
      ...found,
    ].sort((a, b) => Number(b.blocks) - Number(a.blocks));
    return { hall, format: source.format, labels, proposals, problems };
  }

  return {
    read: (mapping = NO_DECISIONS) => naming(fileName, () => read(mapping)),
    shapesAt: (point, reach, mapping = NO_DECISIONS) =>
      planOf(mapping).shapesAt?.(point, reach) ?? [],
  };
}

/** Reads a hall plan in one step, and refuses one that has nothing to sell. */
export function importHall(bytes: Uint8Array, fileName: string, mapping?: Mapping): ImportedHall {
  const imported = openPlan(bytes, fileName).read(mapping);
  if (placeCount(imported.hall) > 0) return imported;
  const advice = 'If it is a hall plan, open it in the preview and point out a seat.';
  throw new HallError('no-seats', `${fileName}: No seats or sectors were found. ${advice}`);
}

function withHome(plan: Plan): Plan {
  return { ...plan, draft: { ...plan.draft, home: plan.draft.home ?? homeOf(plan.draft) } };
}

function naming<Result>(fileName: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof HallError)) throw error;
    throw new HallError(error.code, `${fileName}: ${error.message}`, error.params);
  }
}
