import { alongRow, centroidOf, distance } from '../../model/along-row.ts';
import { compareLabels } from '../../model/compare-labels.ts';
import type { Point, RowDraft, SeatDraft, SectorDraft } from '../../model/index.ts';
import { groupBy } from '../statistics.ts';

/** A seat with all that its ticket will say. */
export interface LabelledSeat extends SeatDraft {
  readonly sector: string;
  readonly row: string;
  readonly floor?: string;
  readonly isAtTable?: boolean;
}

const MOST_AT_A_TABLE = 24;
/** At a table, nobody sits this much further from the middle than anyone else. */
const ROUNDNESS = 2.2;
/** The widest opening in the circle, in radians. A row, which has no inside, leaves half of it. */
const WIDEST_OPENING = 2.4;

/** Sorts seats into sectors and rows by label, and puts each row in walking order. */
export function arrangeSeats(seats: readonly LabelledSeat[]): SectorDraft[] {
  return [...groupBy(seats, ({ floor = '' }) => floor)].flatMap(([floor, onFloor]) =>
    sortedGroups(onFloor, ({ sector }) => sector).map(([name, inSector]) => ({
      name,
      floor,
      rows: sortedGroups(inSector, ({ row }) => row).map(([label, row]) => rowOf(label, row)),
    })),
  );
}

function sortedGroups(
  seats: readonly LabelledSeat[],
  labelOf: (seat: LabelledSeat) => string,
): [string, LabelledSeat[]][] {
  return [...groupBy(seats, labelOf)].sort(([a], [b]) => compareLabels(a, b));
}

function rowOf(label: string, seats: LabelledSeat[]): RowDraft {
  if (!isCounting(seats)) seats.sort((a, b) => compareLabels(a.label, b.label));
  const isTable = seats.every((seat) => seat.isAtTable) || (label === '' && isRing(seats));
  return { label, isTable, seats: isTable ? roundTable(seats) : alongRow(seats) };
}

/** Most rows are written in order, and need no sorting. */
const isCounting = (seats: readonly LabelledSeat[]): boolean =>
  seats.every(({ label }, i) => label === String(i + 1));

function isRing(seats: readonly Point[]): boolean {
  if (seats.length < 3 || seats.length > MOST_AT_A_TABLE) return false;
  const centre = centroidOf(seats);
  const reaches = seats.map((seat) => distance(seat, centre));
  const isRound = Math.max(...reaches) < ROUNDNESS * Math.min(...reaches);
  return isRound && widestOpening(byBearing(seats)).angle < WIDEST_OPENING;
}

/** Clockwise. Where one side of the table is left open, from that side. */
export function roundTable<Seat extends Point>(seats: readonly Seat[]): Seat[] {
  const ring = byBearing(seats);
  const { angle, after } = widestOpening(ring);
  const isOpen = angle > (1.5 * 2 * Math.PI) / ring.length;
  const start = isOpen ? after + 1 : ring.findIndex(({ seat }) => seat === seats[0]);
  return [...ring.slice(start), ...ring.slice(0, start)].map(({ seat }) => seat);
}

function byBearing<Seat extends Point>(seats: readonly Seat[]): { seat: Seat; bearing: number }[] {
  const { x, y } = centroidOf(seats);
  return seats
    .map((seat) => ({ seat, bearing: Math.atan2(seat.y - y, seat.x - x) }))
    .sort((a, b) => a.bearing - b.bearing);
}

function widestOpening(ring: readonly { bearing: number }[]): { angle: number; after: number } {
  return ring
    .map(({ bearing }, after) => {
      const next = ring[after + 1]?.bearing ?? ring[0].bearing + 2 * Math.PI;
      return { angle: next - bearing, after };
    })
    .reduce((a, b) => (b.angle > a.angle ? b : a));
}
