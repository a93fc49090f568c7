import { boxContains, type Hall, labelsOf, placeCount, type SeatId } from '../model/index.ts';
import { gridStep } from '../model/packed-seats.ts';
import { hashOfCell } from './layout/point-grid.ts';
import { planProblem, type Problem, type ProblemCode, problemOf } from './problem.ts';

/** Grid steps across the widest hall, so that a column and a line make one exact number. */
const GRID_WIDTH = 2 ** 23;
const SLOTS_PER_SEAT = 10;

/** What is wrong with a hall's places, whichever file and edits it came from. */
export function checkHall(hall: Hall): Problem[] {
  if (placeCount(hall) === 0) return [planProblem('no-seats')];
  const { count, label, labels, x, y } = hall.seats;
  const problem = (code: ProblemCode, seats: SeatId[]): Problem[] =>
    problemOf(code, seats, (id) => nameOf(hall, id), { seats });
  const seatsWhere = (holds: (id: SeatId) => boolean): SeatId[] => {
    const found: SeatId[] = [];
    for (let id = 0; id < count; id++) if (holds(id)) found.push(id);
    return found;
  };
  const blank = labels.indexOf('');
  const isStray = (id: SeatId): boolean =>
    !boxContains(hall.home, { minX: x[id], minY: y[id], maxX: x[id], maxY: y[id] });
  return [
    ...problem('repeated-labels', [...repeatedSeats(hall, blank), ...repeatedAreas(hall)]),
    ...problem('unnumbered-seats', blank < 0 ? [] : seatsWhere((id) => label[id] === blank)),
    ...problem(
      'no-capacity',
      hall.standing.flatMap((area, i) => (area.capacity ? [] : count + i)),
    ),
    ...problem('same-position', stackedSeats(hall)),
    ...problem('stray-seats', hall.home === hall.bounds ? [] : seatsWhere(isStray)),
  ];
}

function nameOf(hall: Hall, id: SeatId): string {
  const parts = Object.entries(labelsOf(hall, id)).filter(([, label]) => label !== '');
  return parts.map(([part, label]) => `${part} "${label}"`).join(', ') || 'a place with no label';
}

/** Every seat but the first of those that a ticket could not tell apart. */
function repeatedSeats({ sectors, rows, seats }: Hall, blank: number): SeatId[] {
  const rowsByName = new Map<string, number[]>();
  for (const { name, firstRow, rowCount } of sectors) {
    for (let row = firstRow; row < firstRow + rowCount; row++) {
      const key = `${name}\n${rows.label[row]}`;
      const parts = rowsByName.get(key) ?? [];
      parts.push(row);
      rowsByName.set(key, parts);
    }
  }
  const lastRowOf = new Int32Array(seats.labels.length).fill(-1);
  const repeats: SeatId[] = [];
  for (const parts of rowsByName.values()) {
    for (const row of parts) {
      for (let id = rows.firstSeat[row]; id < rows.firstSeat[row + 1]; id++) {
        const label = seats.label[id];
        if (lastRowOf[label] === parts[0] && label !== blank) repeats.push(id);
        lastRowOf[label] = parts[0];
      }
    }
  }
  return repeats;
}

function repeatedAreas({ standing, seats }: Hall): SeatId[] {
  const firstNamed = new Map(standing.map(({ name }, i) => [name, i] as const).reverse());
  return standing.flatMap(({ name }, i) => (firstNamed.get(name) === i ? [] : seats.count + i));
}

/** Sorting every position would be slow, so only those that hash alike are compared. */
function stackedSeats({ seats: { x, y }, seatRadius }: Hall): SeatId[] {
  const step = gridStep(seatRadius);
  const cellOf = (id: SeatId): number =>
    Math.round(y[id] / step) * GRID_WIDTH + Math.round(x[id] / step);
  const suspects = hashingAlike(x, y, 1 / seatRadius);
  const sorted = new Float64Array(suspects.map(cellOf)).sort();
  const shared = new Set(sorted.subarray(1).filter((cell, i) => cell === sorted[i]));
  return shared.size === 0 ? [] : suspects.filter((id) => shared.has(cellOf(id)));
}

function hashingAlike(x: Float32Array, y: Float32Array, scale: number): SeatId[] {
  const slots = new Int32Array(x.length);
  const crowds = new Uint8Array(2 ** Math.ceil(Math.log2(SLOTS_PER_SEAT * x.length + 1)));
  for (let id = 0; id < x.length; id++) {
    slots[id] =
      hashOfCell(Math.floor(x[id] * scale), Math.floor(y[id] * scale)) & (crowds.length - 1);
    crowds[slots[id]] = crowds[slots[id]] ? 2 : 1;
  }
  const seats: SeatId[] = [];
  for (let id = 0; id < x.length; id++) if (crowds[slots[id]] > 1) seats.push(id);
  return seats;
}
