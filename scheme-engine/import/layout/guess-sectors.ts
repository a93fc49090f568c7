import type { Point, RowDraft, SeatDraft, SectorDraft } from '../../model/index.ts';
import { alongRow, centroidOf } from './along-row.ts';
import { blocksOf } from './blocks.ts';
import { type Focus, focusOf } from './focus.ts';
import { cross, heading, neighbourhoodOf } from './neighbourhood.ts';
import { rowDirections } from './row-directions.ts';
import { runsOf } from './runs.ts';
import { distance, type Pile } from './spacing.ts';

/** Groups bare positions into sectors and rows. Rows count from the front, seats from the left. */
export function guessSectors(piles: readonly Pile[], spacing: number, zone: string): SectorDraft[] {
  const focus = focusOf(piles);
  const hood = neighbourhoodOf(piles, spacing);
  const directions = rowDirections(hood, focus);
  return blocksOf(hood, directions, runsOf(hood, directions))
    .map((block) => {
      const rows = block.map((row) => leftToRight(alongRow(row.map((seat) => piles[seat])), focus));
      return { rows: frontToBack(rows, focus), rank: focus.rankOf(centroidOf(rows.flat())) };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ rows }, i) => ({
      name: String(i + 1),
      rows: rows.map((row, number) => numbered(row, number + 1, zone)),
    }));
}

const middleOf = (row: readonly Point[]): Point => row[row.length >> 1];

function leftToRight(row: readonly Pile[], focus: Focus): readonly Pile[] {
  const middle = row.length >> 1;
  const facing = heading(row[middle], focus.seenFrom(row[middle]));
  const onward = heading(row[middle - 1] ?? row[middle], row[middle]);
  return cross(facing, onward) < 0 ? row.toReversed() : row;
}

function frontToBack(rows: (readonly Pile[])[], focus: Focus): (readonly Pile[])[] {
  const [first, last] = [rows[0], rows[rows.length - 1]]
    .map(middleOf)
    .map((seat) => distance(seat, focus.seenFrom(seat)));
  return first > last ? rows.toReversed() : rows;
}

function numbered(row: readonly Pile[], number: number, zone: string): RowDraft {
  const seats: SeatDraft[] = [];
  for (const { x, y, count } of row) {
    for (let i = 0; i < count; i++) seats.push({ x, y, zone, label: String(seats.length + 1) });
  }
  return { label: String(number), seats };
}
