import { centroidOf, distance } from '../../model/along-row.ts';
import { boxContains, boxOfPoints, growBox, type Point } from '../../model/index.ts';
import { roundTable } from '../layout/arrange.ts';
import { PointGrid } from '../layout/point-grid.ts';
import { shareOf } from '../statistics.ts';
import type { Ring } from '../svg/outline.ts';
import { type Figure, outlineOf } from './figure.ts';
import type { Kind } from './kinds.ts';

/** In seat sizes. */
const TABLE_SIZES = { least: 0.9, most: 8 };
/** From a table's edge to the centre of a chair. */
const REACH = 1.15;
const MOST_CHAIRS = 24;

/** The seats round each table, in order. */
export function tablesAmong<Seat extends Point>(
  seats: readonly Seat[],
  size: number,
  kinds: readonly Kind[],
): Seat[][] {
  const candidates = kinds.filter(
    (kind) =>
      kind.form !== 'hollow' &&
      kind.stretch < 4 &&
      kind.figures.length < seats.length / 1.9 &&
      kind.size > TABLE_SIZES.least * size &&
      kind.size < TABLE_SIZES.most * size,
  );
  if (candidates.length === 0) return [];
  const grid = new PointGrid(seats, 2 * size);

  function chairsOf(table: Figure): Seat[] {
    const near = grid
      .within(table, table.size * Math.sqrt(table.stretch) + 3 * size)
      .map((i) => seats[i]);
    if (
      near.length < 2 ||
      near.some((seat) => distance(seat, table) < table.size / 4 / table.stretch)
    )
      return [];
    const outline = outlineOf(table);
    const gaps = near.map((seat) => distanceToEdge(outline, seat) / size);
    const chairs = near.filter((_, i) => gaps[i] <= REACH);
    // A pillar among rows has more seats just behind the first ring.
    const behind = gaps.filter((gap) => gap > REACH && gap < REACH + 0.9).length;
    const isAround = boxContains(
      growBox(boxOfPoints(outline), size / 4),
      boxOfPoints([centroidOf(chairs)]),
    );
    const isTable =
      chairs.length >= 2 && chairs.length <= MOST_CHAIRS && behind <= chairs.length / 2 && isAround;
    return isTable ? chairs : [];
  }

  const seated = new Set<Seat>();
  const tables: Seat[][] = [];
  for (const kind of candidates) {
    const groups = kind.figures.map(chairsOf);
    const needed = kind.figures.length > 1 ? 2 : 4;
    if (shareOf(groups, (chairs) => chairs.length >= needed) < 0.6) continue;
    for (const chairs of groups) {
      const free = chairs.filter((chair) => !seated.has(chair));
      for (const chair of free) seated.add(chair);
      if (free.length > 0) tables.push(roundTable(free));
    }
  }
  return inReadingOrder(tables, size);
}

function distanceToEdge(ring: Ring, point: Point): number {
  return ring.reduce((nearest, a, i) => {
    const b = ring[(i + 1) % ring.length];
    const along =
      ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
    const t = Math.max(0, Math.min(1, along || 0));
    return Math.min(
      nearest,
      distance(point, { x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y) }),
    );
  }, Infinity);
}

function inReadingOrder<Seat extends Point>(tables: readonly Seat[][], size: number): Seat[][] {
  const placed = tables.map((seats) => ({ seats, ...centroidOf(seats) })).sort((a, b) => a.y - b.y);
  let top = -Infinity;
  return placed
    .map(({ seats, x, y }) => ({ seats, x, line: y - top > 2 * size ? (top = y) : top }))
    .sort((a, b) => a.line - b.line || a.x - b.x)
    .map(({ seats }) => seats);
}
