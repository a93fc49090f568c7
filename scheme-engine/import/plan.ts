import type { Box, HallDraft, PlaceLabels, Point } from '../model/index.ts';
import type { LabelRules, Mapping } from './mapping.ts';
import type { Problem } from './problem.ts';

export type Format =
  'parterre' | 'bil24' | 'pretix' | 'seats.io' | 'scheme-data' | 'seat-list' | 'points' | 'svg';

/** Whether the file states its labels, suggests them, or leaves them to be made up from geometry. */
export type LabelSource = 'read' | 'proposed' | 'guessed';

/** One way to label a drawing's seats. */
export interface Proposal {
  readonly mapping: Mapping & { readonly labels: LabelRules };
  /** What it makes of a few seats, the same ones in every proposal. None if that would take long. */
  readonly samples: readonly (PlaceLabels & Point)[];
}

/** Something in a drawing that staff can point at. */
export interface Shape {
  /** What a mapping's `seats` and `notSeats` call the shapes like this one. */
  readonly kind: string;
  /** How many shapes are of that kind. */
  readonly count: number;
  readonly isSeat: boolean;
  readonly box: Box;
  readonly outline: readonly Point[];
}

/** What a format's reader makes of a file, before any edit. */
export interface Plan {
  readonly draft: HallDraft;
  readonly labels: LabelSource;
  readonly problems: readonly Problem[];
  /** The kinds of shape that the mapping names and the drawing lacks. */
  readonly unusedKinds?: readonly string[];
  /** Best first. */
  readonly proposals?: readonly Proposal[];
  /** The shapes no further than `reach` from a point, smallest first. */
  readonly shapesAt?: (point: Point, reach: number) => Shape[];
}

/** A parsed file. */
export interface Source {
  readonly format: Format;
  readonly read: (mapping: Mapping) => Plan;
}

/** For a format that leaves nothing to decide. */
export const settled = (format: Format, plan: Plan): Source => ({ format, read: () => plan });
