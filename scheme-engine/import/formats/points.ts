import { HallError, MAX_SEATS, type Point } from '../../model/index.ts';
import { guessSectors } from '../layout/guess-sectors.ts';
import { pilesOf, roomyRadius, spacingOf } from '../layout/spacing.ts';
import type { Plan } from '../plan.ts';

/** How many objects deep the list may be wrapped. */
const MAX_WRAPPING = 8;
/** In seat spacings. A point further from the origin is a slip of the keyboard, not a seat. */
const MAX_DISTANCE = 50_000;
/** For a plan whose points all coincide, and so give no scale. */
const LONE_SEAT_RADIUS = 10;
const ONLY_ZONE = 'A';

interface List {
  readonly path: string;
  readonly items: readonly unknown[];
}

/** A JSON list of `{x, y}` or `[x, y]`, alone or as the longest such list within an object. */
export function readPoints(json: unknown): Plan {
  const list = longestList(json, '', 0);
  if (!list) {
    throw new HallError(
      'unknown-format',
      'The JSON holds no list of points such as {"x": 1, "y": 2} or [1, 2].',
    );
  }
  const points = pointsOf(list);
  const spacing = spacingOf(points);
  const stray = spacing
    ? points.findIndex(({ x, y }) => Math.hypot(x, y) > MAX_DISTANCE * spacing.tight)
    : -1;
  if (stray >= 0) {
    const cause = `lies more than ${MAX_DISTANCE} seat spacings from the origin`;
    throw new HallError('seat-out-of-reach', `The point ${list.path}[${stray}] ${cause}.`);
  }

  return {
    labels: 'guessed',
    draft: {
      backdrop: '',
      seatRadius: spacing ? roomyRadius(spacing) : LONE_SEAT_RADIUS,
      sectors: guessSectors(pilesOf(points), spacing?.usual ?? 0, ONLY_ZONE),
      standing: [],
    },
    problems: [],
  };
}

function longestList(value: unknown, path: string, depth: number): List | undefined {
  if (Array.isArray(value)) return value.some(toPoint) ? { path, items: value } : undefined;
  if (typeof value !== 'object' || value === null || depth === MAX_WRAPPING) return undefined;
  let longest: List | undefined;
  for (const [key, inner] of Object.entries(value)) {
    const list = longestList(inner, path === '' ? key : `${path}.${key}`, depth + 1);
    if (list && list.items.length > (longest?.items.length ?? 0)) longest = list;
  }
  return longest;
}

function pointsOf({ path, items }: List): Point[] {
  if (items.length > MAX_SEATS) {
    throw new HallError(
      'too-many-seats',
      `The list has ${items.length} points; the limit is ${MAX_SEATS}.`,
    );
  }
  return items.map((item, i) => {
    const point = toPoint(item);
    if (point) return point;
    throw new HallError('bad-value', `The point ${path}[${i}] needs a number for both x and y.`);
  });
}

function toPoint(item: unknown): Point | undefined {
  if (Array.isArray(item)) return item.length === 2 ? pointAt(item[0], item[1]) : undefined;
  if (typeof item !== 'object' || item === null) return undefined;
  if ('x' in item && 'y' in item) return pointAt(item.x, item.y);
  return 'X' in item && 'Y' in item ? pointAt(item.X, item.Y) : undefined;
}

function pointAt(first: unknown, second: unknown): Point | undefined {
  const point = { x: toNumber(first), y: toNumber(second) };
  return Number.isFinite(point.x) && Number.isFinite(point.y) ? point : undefined;
}

/** Exports from databases often quote their numbers. */
function toNumber(value: unknown): number {
  if (typeof value === 'string' && value.trim() !== '') return Number(value);
  return typeof value === 'number' ? value : NaN;
}
