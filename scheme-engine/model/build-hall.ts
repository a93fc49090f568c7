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
  readonly backdropHasLabels?: boolean;
  /** The bounds, unless given. */
  readonly home?: Box;
  readonly stage?: Box;
  /** Seats are drawn as discs of this radius, which should leave neighbours apart. */
  readonly seatRadius: number;
  readonly sectors: readonly SectorDraft[];
  readonly standing: readonly StandingDraft[];
}

export interface SectorDraft {
  readonly name: string;
  readonly floor?: string;
  readonly rows: readonly RowDraft[];
}

export interface RowDraft {
  readonly label: string;
  readonly isTable?: boolean;
  /** From one end of the row to the other. */
  readonly seats: readonly SeatDraft[];
}

export interface SeatDraft extends Point {
  readonly label: string;
  readonly zone: string;
  /** A sum of `SEAT_MARKS`. */
  readonly marks?: number;
}

export interface StandingDraft {
  readonly name: string;
  readonly floor?: string;
  readonly capacity: number;
  readonly zone: string;
  readonly outline: readonly Point[];
}

export const MAX_SEATS = 1_000_000;
/** A zone fits a byte, with one value left to mean "taken". */
export const MAX_ZONES = 255;
/** In seat radii from the origin. Further out, 32-bit floats cannot hold the position grid. */
const MAX_REACH = 100_000;
const MAX_COORDINATE = 1e15;
/** In seat radii: room for the row labels of the outermost seats. */
export const SEAT_MARGIN = 5;

export function buildHall(draft: HallDraft): Hall {
  const sectors: Sector[] = [];
  const rows: RowDraft[] = [];
  for (const sector of draft.sectors) {
    const filled = sector.rows.filter((row) => row.seats.length > 0);
    if (filled.length === 0) continue;
    const { name, floor = '' } = sector;
    sectors.push({ name, floor, firstRow: rows.length, rowCount: filled.length });
    for (const row of filled) rows.push(row);
  }

  const firstSeat = new Uint32Array(rows.length + 1);
  for (const [i, row] of rows.entries()) firstSeat[i + 1] = firstSeat[i] + row.seats.length;
  const count = firstSeat[rows.length];
  checkSize(draft, count);

  const seats = new SeatColumns(count, draft.seatRadius);
  for (const row of rows) seats.add(row.seats);
  const { x, y, label, labels, zone, zones, marks } = seats;
  const standing = draft.standing.map(({ name, floor = '', capacity, zone, outline }) => ({
    name,
    floor,
    capacity,
    zone: intern(zones, zone),
    outline,
  }));
  if (zones.size > MAX_ZONES) {
    throw new HallError(
      'too-many-zones',
      `The plan has ${zones.size} price zones; the limit is ${MAX_ZONES}.`,
      { limit: MAX_ZONES },
    );
  }

  const places = standing
    .map((area) => boxOfPoints(area.outline))
    .reduce(joinBoxes, boxOfRange(x, y, 0, count));
  const bounds = [draft.backdropBox, draft.stage]
    .filter((box) => box !== undefined)
    .reduce(joinBoxes, growBox(places, SEAT_MARGIN * draft.seatRadius));

  checkBounds(bounds);

  return {
    backdrop: backdropDocument(draft.backdrop, bounds),
    backdropHasLabels: draft.backdropHasLabels ?? false,
    bounds,
    home: draft.home ?? bounds,
    stage: draft.stage ?? null,
    seatRadius: draft.seatRadius,
    zones: [...zones.keys()],
    sectors,
    rows: {
      label: rows.map((row) => row.label),
      firstSeat,
      isTable: new Uint8Array(rows.map((row) => (row.isTable ? 1 : 0))),
    },
    seats: { count, x, y, label, labels: [...labels.keys()], zone, marks },
    standing,
  };
}

/** Fills a hall's arrays, a row at a time. */
class SeatColumns {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly label: Uint32Array;
  readonly zone: Uint8Array;
  readonly marks: Uint8Array;
  readonly labels = new Map<string, number>();
  readonly zones = new Map<string, number>();
  readonly #seatRadius: number;
  #count = 0;

  constructor(count: number, seatRadius: number) {
    this.x = new Float32Array(count);
    this.y = new Float32Array(count);
    this.label = new Uint32Array(count);
    this.zone = new Uint8Array(count);
    this.marks = new Uint8Array(count);
    this.#seatRadius = seatRadius;
  }

  add(seats: readonly SeatDraft[]): void {
    const step = gridStep(this.#seatRadius);
    const reach = MAX_REACH * this.#seatRadius;
    for (let i = 0, id = this.#count; i < seats.length; i++, id++) {
      const { x, y, label, zone, marks = 0 } = seats[i];
      if (!(Math.abs(x) <= reach && Math.abs(y) <= reach)) throw outOfReach(seats[i]);
      // Snapping here makes a hall equal to itself after packing. Adding 0 turns -0 into 0.
      this.x[id] = Math.round(x / step) * step + 0;
      this.y[id] = Math.round(y / step) * step + 0;
      this.label[id] = intern(this.labels, label);
      const isSameZone = i > 0 && zone === seats[i - 1].zone;
      this.zone[id] = isSameZone ? this.zone[id - 1] : intern(this.zones, zone);
      this.marks[id] = marks;
    }
    this.#count += seats.length;
  }
}

export function checkSeatCount(count: number): void {
  if (count <= MAX_SEATS) return;
  const message = `The plan has ${count} seats; the limit is ${MAX_SEATS}.`;
  throw new HallError('too-many-seats', message, { limit: MAX_SEATS });
}

/** A backdrop alone is a hall, so that staff can look at a drawing and point out its seats. */
function checkSize({ seatRadius, standing, backdropBox }: HallDraft, count: number): void {
  if (count + standing.length === 0 && !backdropBox) {
    throw new HallError('no-seats', 'The plan has no seats and no standing areas.');
  }
  checkSeatCount(count);
  if (!(seatRadius > 0 && Number.isFinite(seatRadius))) {
    throw new HallError('bad-seat-size', `The seats have a radius of ${seatRadius}.`);
  }
}

function outOfReach({ x, y }: Point): HallError {
  return new HallError(
    'seat-out-of-reach',
    `The seat at (${x}, ${y}) lies more than ${MAX_REACH} seat radii from the origin.`,
    { limit: MAX_REACH, place: `(${x}, ${y})` },
  );
}

function checkBounds(bounds: Box): void {
  if (Object.values(bounds).every((edge) => Math.abs(edge) < MAX_COORDINATE)) return;
  throw new HallError(
    'bad-value',
    `A part of the plan lies more than ${MAX_COORDINATE} from the origin.`,
  );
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
