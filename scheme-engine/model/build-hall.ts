import {
  type Box,
  boxHeight,
  boxOfPoints,
  boxOfRange,
  boxWidth,
  growBox,
  joinBoxes,
  type Point,
} from './geometry.ts';
import { HallError } from './hall-error.ts';
import type { Hall, Sector } from './hall.ts';
import { gridStep } from './packed-seats.ts';

/** A hall as importers and generators describe it, in the plan's own coordinates. */
export interface HallDraft {
  /** Safe SVG elements without a root: everything in the plan but its seats. */
  readonly backdrop: string;
  /** What the backdrop covers. The hall's bounds also take in every place. */
  readonly backdropBox?: Box;
  readonly stage?: Box;
  /** Seats are drawn as discs of this radius, which should leave neighbours apart. */
  readonly seatRadius: number;
  readonly sectors: readonly SectorDraft[];
  readonly standing: readonly StandingDraft[];
}

export interface SectorDraft {
  readonly name: string;
  readonly rows: readonly RowDraft[];
}

export interface RowDraft {
  readonly label: string;
  /** From one end of the row to the other. */
  readonly seats: readonly SeatDraft[];
}

export interface SeatDraft extends Point {
  readonly label: string;
  readonly zone: string;
}

export interface StandingDraft {
  readonly name: string;
  readonly capacity: number;
  readonly zone: string;
  readonly outline: readonly Point[];
}

export const MAX_SEATS = 1_000_000;
/** A zone fits a byte, with one value left to mean "taken". */
export const MAX_ZONES = 255;
/** In seat radii from the origin. Further out, 32-bit floats cannot hold the position grid. */
const MAX_REACH = 100_000;
/** In seat radii: room for the row labels of the outermost seats. */
const MARGIN = 5;

export function buildHall(draft: HallDraft): Hall {
  const sectors: Sector[] = [];
  const rows: RowDraft[] = [];
  for (const sector of draft.sectors) {
    const filled = sector.rows.filter((row) => row.seats.length > 0);
    if (filled.length === 0) continue;
    sectors.push({ name: sector.name, firstRow: rows.length, rowCount: filled.length });
    for (const row of filled) rows.push(row);
  }
  const seats = rows.flatMap((row) => row.seats);
  checkPlaces(draft, seats);

  const firstSeat = new Uint32Array(rows.length + 1);
  for (const [i, row] of rows.entries()) firstSeat[i + 1] = firstSeat[i] + row.seats.length;

  // Snapping here makes a hall equal to itself after packing. Adding 0 turns -0 into 0.
  const step = gridStep(draft.seatRadius);
  const snap = (value: number): number => Math.round(value / step) * step + 0;
  const x = Float32Array.from(seats, (seat) => snap(seat.x));
  const y = Float32Array.from(seats, (seat) => snap(seat.y));

  const labels = new Map<string, number>();
  const zones = new Map<string, number>();
  const label = Uint32Array.from(seats, (seat) => intern(labels, seat.label));
  const zone = Uint8Array.from(seats, (seat) => intern(zones, seat.zone));
  const standing = draft.standing.map((area) => ({ ...area, zone: intern(zones, area.zone) }));
  if (zones.size > MAX_ZONES) {
    throw new HallError(
      'too-many-zones',
      `The plan has ${zones.size} price zones; the limit is ${MAX_ZONES}.`,
    );
  }

  const places = standing
    .map((area) => boxOfPoints(area.outline))
    .reduce(joinBoxes, boxOfRange(x, y, 0, seats.length));
  const bounds = [draft.backdropBox, draft.stage]
    .filter((box) => box !== undefined)
    .reduce(joinBoxes, growBox(places, MARGIN * draft.seatRadius));

  return {
    backdrop: backdropDocument(draft.backdrop, bounds),
    bounds,
    stage: draft.stage ?? null,
    seatRadius: draft.seatRadius,
    zones: [...zones.keys()],
    sectors,
    rows: { label: rows.map((row) => row.label), firstSeat },
    seats: { count: seats.length, x, y, label, labels: [...labels.keys()], zone },
    standing,
  };
}

function checkPlaces({ seatRadius, standing }: HallDraft, seats: readonly SeatDraft[]): void {
  if (seats.length + standing.length === 0) {
    throw new HallError('no-seats', 'The plan has no seats and no standing areas.');
  }
  if (seats.length > MAX_SEATS) {
    throw new HallError(
      'too-many-seats',
      `The plan has ${seats.length} seats; the limit is ${MAX_SEATS}.`,
    );
  }
  if (!(seatRadius > 0 && Number.isFinite(seatRadius))) {
    throw new HallError('bad-seat-size', `The seats have a radius of ${seatRadius}.`);
  }
  const reach = MAX_REACH * seatRadius;
  const stray = seats.find(({ x, y }) => !(Math.abs(x) <= reach && Math.abs(y) <= reach));
  if (stray) {
    throw new HallError(
      'seat-out-of-reach',
      `The seat at (${stray.x}, ${stray.y}) lies more than ${MAX_REACH} seat radii from the origin.`,
    );
  }
}

function intern(table: Map<string, number>, name: string): number {
  const known = table.get(name);
  if (known !== undefined) return known;
  table.set(name, table.size);
  return table.size - 1;
}

function backdropDocument(elements: string, bounds: Box): string {
  const viewBox = [bounds.minX, bounds.minY, boxWidth(bounds), boxHeight(bounds)].join(' ');
  const namespaces =
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  return `<svg ${namespaces} viewBox="${viewBox}">${elements}</svg>`;
}
