import { type Hall, labelsOf, type SeatId } from '../model/index.ts';
import { gridStep } from '../model/packed-seats.ts';
import { type Problem, problemOf } from './plan.ts';

/** Grid steps across the widest hall, so that a column and a line make one exact number. */
const GRID_WIDTH = 2 ** 23;

/** Seats that share a label or a place: the usual traces of copy and paste. */
export function repeatsIn(hall: Hall): Problem[] {
  const named = (seats: readonly SeatId[]): string[] =>
    seats.map((id) => {
      const { sector, row, seat } = labelsOf(hall, id);
      return `sector "${sector}", row "${row}", seat "${seat}"`;
    });
  return [
    ...problemOf(
      'repeated-labels',
      'Seats repeat the label of another',
      named(repeatedLabels(hall)),
    ),
    ...problemOf('same-position', 'Seats lie on top of each other', named(stackedSeats(hall))),
  ];
}

/** Readers give each sector and each of its rows once, so a repeat can only be within a row. */
function repeatedLabels({ rows, seats }: Hall): SeatId[] {
  const lastRowOf = new Int32Array(seats.labels.length).fill(-1);
  const repeats: SeatId[] = [];
  for (const row of rows.label.keys()) {
    for (let id = rows.firstSeat[row]; id < rows.firstSeat[row + 1]; id++) {
      if (lastRowOf[seats.label[id]] === row) repeats.push(id);
      lastRowOf[seats.label[id]] = row;
    }
  }
  return repeats;
}

function stackedSeats({ seats: { count, x, y }, seatRadius }: Hall): SeatId[] {
  const step = gridStep(seatRadius);
  const cells = new Float64Array(count).map(
    (_, id) => Math.round(y[id] / step) * GRID_WIDTH + Math.round(x[id] / step),
  );
  const shared = new Set(cells.toSorted().filter((cell, i, sorted) => cell === sorted[i + 1]));
  return shared.size === 0 ? [] : [...cells.keys()].filter((id) => shared.has(cells[id]));
}
