import {
  array,
  boolean,
  dynamic,
  enums,
  type Infer,
  integer,
  literal,
  number,
  object,
  optional,
  pattern,
  refine,
  size,
  string,
  type Struct,
  tuple,
  type,
} from 'superstruct';
import { MAX_SEATS, SEAT_MARKS } from '../model/index.ts';

export const MAX_CORNERS = 2000;
/** A number, which may have leading zeros, or one Latin or Cyrillic letter. */
export const FIRST_LABEL = /^(\d{1,6}|[A-Za-zА-Яа-я])$/;

/**
 * Where a row's numbers start, for someone who faces the stage. `odd-left` and `odd-right` count
 * outwards from the middle, as in 5 3 1 2 4 6.
 */
export const SEAT_ORDERS = ['from-left', 'from-right', 'odd-left', 'odd-right'] as const;
export const ROW_ORDERS = ['from-front', 'from-back'] as const;
export const MARK_NAMES = Object.keys(SEAT_MARKS) as (keyof typeof SEAT_MARKS)[];

const Coordinate = refine(number(), 'finite', Number.isFinite);
const Polygon = size(array(tuple([Coordinate, Coordinate])), 3, MAX_CORNERS);
const Capacity = size(integer(), 1, MAX_SEATS);

/** The places that meet every condition given. A standing area has its name for a sector. */
const Part = object({
  sector: optional(string()),
  row: optional(string()),
  seats: optional(array(string())),
  region: optional(Polygon),
});

const sequence = {
  start: pattern(string(), FIRST_LABEL),
  step: optional(enums([1, 2])),
  skip: optional(array(string())),
};

/** The places in any of the parts. */
const where = array(Part);

const EDITS = {
  'set-sector': object({ do: literal('set-sector'), where, name: string() }),
  'set-row': object({ do: literal('set-row'), where, name: string() }),
  'set-seat': object({ do: literal('set-seat'), where, name: string() }),
  'set-zone': object({ do: literal('set-zone'), where, name: string() }),
  'set-floor': object({ do: literal('set-floor'), where, name: string() }),
  'set-capacity': object({ do: literal('set-capacity'), where, capacity: Capacity }),
  /** Makes one sector, in which rows run on across aisles, and numbers it afresh. */
  merge: object({ do: literal('merge'), where, name: string() }),
  'number-rows': object({
    do: literal('number-rows'),
    where,
    order: enums(ROW_ORDERS),
    ...sequence,
  }),
  'number-seats': object({
    do: literal('number-seats'),
    where,
    order: enums(SEAT_ORDERS),
    ...sequence,
    /** Each row goes on from the last number of the row before. */
    runOn: optional(boolean()),
  }),
  mark: object({
    do: literal('mark'),
    where,
    mark: enums(MARK_NAMES),
    on: boolean(),
  }),
  remove: object({ do: literal('remove'), where }),
  /** Keeps one of the seats that lie on top of each other. */
  unstack: object({ do: literal('unstack') }),
  'add-standing': object({
    do: literal('add-standing'),
    name: string(),
    capacity: Capacity,
    outline: Polygon,
  }),
  /** Without an outline, the hall has no stage. */
  'set-stage': object({ do: literal('set-stage'), outline: optional(Polygon) }),
};

/** One correction to a hall. It names places by label or by region, so it outlives a redrawing. */
export type Edit = Infer<(typeof EDITS)[keyof typeof EDITS]>;
export type EditOf<Kind extends Edit['do']> = Extract<Edit, { do: Kind }>;
export type Part = Infer<typeof Part>;
export type Where = readonly Part[];
export type Polygon = Infer<typeof Polygon>;

const AnyKind = type({ do: enums(Object.keys(EDITS) as Edit['do'][]) });

/** Unlike a union, this names the field that is wrong. */
export const Edit = dynamic(
  (value) => (AnyKind.is(value) ? EDITS[value.do] : AnyKind) as Struct<unknown>,
) as Struct<Edit>;
