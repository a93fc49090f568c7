import { joinLines } from '../../edit/join-rows.ts';
import { alongRow, centroidOf } from '../../model/along-row.ts';
import type { Box, Point } from '../../model/index.ts';
import { blocksOf } from './blocks.ts';
import { gatherCrumbs } from './crumbs.ts';
import { fanCentreOf } from './fan.ts';
import { fanFocus, type Focus, focusOf } from './focus.ts';
import { Neighbourhood } from './neighbourhood.ts';
import type { Places } from './point-grid.ts';
import { rowDirections } from './row-directions.ts';
import { type Run, runsOf } from './runs.ts';
import { roomyRadius } from './spacing.ts';
import { strokesOf } from './strokes.ts';

/** The rows between two aisles, front row first, each with its seats from the left. */
export type SeatBlock<Seat> = readonly (readonly Seat[])[];

/** Groups seats into blocks and rows by their positions alone. The blocks nearest the stage lead. */
export function guessBlocks<Seat extends Point>(
  seats: readonly Seat[],
  spacing: number,
  stage?: Box,
  places: Places = seats,
): SeatBlock<Seat>[] {
  if (seats.length === 0) return [];
  const assumed = focusOf(seats, stage);
  const hood = new Neighbourhood(places, spacing);
  const centre = fanCentreOf(hood, assumed);
  const focus = centre ? fanFocus(centre) : assumed;
  const strokes = strokesOf(hood, focus);
  const directions = rowDirections(hood, focus, strokes);
  const twinsOf = hood.twinsOf();
  const rowOf = (runs: readonly Run[]): readonly Seat[] => {
    const order = runs.length > 1 ? runs.flat() : runs[0];
    const row = seatsAt(twinsOf.size > 0 ? withTwins(order, twinsOf) : order, seats);
    return leftToRight(runs.length > 1 ? alongRow(row) : row, focus);
  };

  return gatherCrumbs(hood, blocksOf(hood, directions, runsOf(hood, directions, strokes)))
    .map(({ block, crumbs }) => {
      const own = frontToBack(block.map(rowOf), focus);
      const loose = crumbs.map((run) => rowOf([run]));
      const rows = loose.length > 0 ? withCrumbs(own, loose, focus, spacing) : own;
      const centre = centroidOf(rows.map(middleOf));
      return { rows, rank: focus.rankOf(centre, spacing), x: centre.x };
    })
    .sort((a, b) => a.rank - b.rank || a.x - b.x)
    .map(({ rows }) => rows);
}

const seatsAt = <Seat>(run: Run, seats: readonly Seat[]): Seat[] => run.map((seat) => seats[seat]);

function withTwins(run: Run, twinsOf: ReadonlyMap<number, Run>): Run {
  const all: number[] = [];
  for (const seat of run) {
    all.push(seat);
    for (const twin of twinsOf.get(seat) ?? []) all.push(twin);
  }
  return all;
}

/** A crumb carries on the row that it is in line with, or else is a row at its own depth. */
function withCrumbs<Seat extends Point>(
  rows: SeatBlock<Seat>,
  crumbs: SeatBlock<Seat>,
  focus: Focus,
  spacing: number,
): SeatBlock<Seat> {
  const depthOf = (row: readonly Seat[]): number => focus.distanceFrom(middleOf(row));
  const ranks = new Map(rows.map((row, rank) => [row[0], rank]));
  const rankOf = (line: readonly Seat[]): number =>
    line.map((seat) => ranks.get(seat)).find((rank) => rank !== undefined) ??
    rows.filter((row) => depthOf(row) < depthOf(line)).length - 0.5;
  return joinLines([...rows, ...crumbs], roomyRadius({ tight: spacing }))
    .map((line) => ({ line: leftToRight(line, focus), rank: rankOf(line) }))
    .sort((a, b) => a.rank - b.rank || depthOf(a.line) - depthOf(b.line))
    .map(({ line }) => line);
}

const middleOf = (row: readonly Point[]): Point => row[row.length >> 1];

function leftToRight<Seat extends Point>(row: readonly Seat[], focus: Focus): readonly Seat[] {
  const middle = row.length >> 1;
  const from = row[Math.max(0, middle - 2)];
  const to = row[Math.min(row.length - 1, middle + 2)];
  const facing = focus.facingAt(row[middle].x, row[middle].y);
  return facing.x * (to.y - from.y) - facing.y * (to.x - from.x) < 0 ? row.toReversed() : row;
}

function frontToBack<Seat extends Point>(rows: SeatBlock<Seat>, focus: Focus): SeatBlock<Seat> {
  const [first, last] = [rows[0], rows[rows.length - 1]].map(middleOf).map(focus.distanceFrom);
  return first > last ? rows.toReversed() : rows;
}
