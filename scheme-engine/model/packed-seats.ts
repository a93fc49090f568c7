import { type Box, sameBox } from './geometry.ts';
import { HallError } from './hall-error.ts';
import type { Hall } from './hall.ts';

/**
 * The packed form of a hall's seats: a version byte, the length of a JSON header, the header, and
 * columns (x, y, label, zone, marks) of zigzag varints. Each value is stored as its difference from a
 * straight-line prediction, so an evenly spaced row is a run of zeros that compresses to nothing.
 */
export interface SeatPlan extends Omit<Hall, 'backdrop' | 'sectors' | 'standing'> {
  /** Of the sectors, then of the standing areas. Empty if none has a floor. */
  readonly floors: readonly string[];
}

/** What most halls do without is left out, and so is their column of marks. */
interface Header extends Pick<Hall, 'bounds' | 'stage' | 'seatRadius' | 'zones'> {
  readonly rowLabels: readonly string[];
  readonly rowLengths: readonly number[];
  readonly seatLabels: readonly string[];
  readonly home?: Box;
  readonly tableRows?: readonly number[];
  readonly floors?: readonly string[];
  readonly hasMarks?: true;
  readonly backdropHasLabels?: true;
}

const VERSION = 1;
const HEADER_OFFSET = 5;
const COLUMNS = 5;
const MAX_VARINT_BYTES = 5;

/** Positions are whole multiples of this: under half a pixel of error at full zoom. */
export const gridStep = (seatRadius: number): number => seatRadius / 32;

export function packSeats(hall: Hall): Uint8Array<ArrayBuffer> {
  const { bounds, home, stage, seatRadius, zones, rows, seats } = hall;
  const tableRows = [...rows.isTable.keys()].filter((row) => rows.isTable[row]);
  const floors = [...hall.sectors, ...hall.standing].map(({ floor }) => floor);
  const header: Header = {
    bounds,
    stage,
    seatRadius,
    zones,
    rowLabels: rows.label,
    rowLengths: rows.label.map((_, row) => rows.firstSeat[row + 1] - rows.firstSeat[row]),
    seatLabels: seats.labels,
    home: sameBox(home, bounds) ? undefined : home,
    tableRows: tableRows.length > 0 ? tableRows : undefined,
    floors: floors.some(Boolean) ? floors : undefined,
    hasMarks: seats.marks.some(Boolean) || undefined,
    backdropHasLabels: hall.backdropHasLabels || undefined,
  };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const bytes = new Uint8Array(
    HEADER_OFFSET + json.length + COLUMNS * MAX_VARINT_BYTES * seats.count,
  );
  bytes[0] = VERSION;
  new DataView(bytes.buffer).setUint32(1, json.length);
  bytes.set(json, HEADER_OFFSET);

  const step = gridStep(seatRadius);
  let offset = HEADER_OFFSET + json.length;
  offset = writeColumn(bytes, offset, seats.x, step);
  offset = writeColumn(bytes, offset, seats.y, step);
  offset = writeColumn(bytes, offset, seats.label, 1);
  offset = writeColumn(bytes, offset, seats.zone, 1);
  if (header.hasMarks) offset = writeColumn(bytes, offset, seats.marks, 1);
  return bytes.slice(0, offset);
}

/** The JSON of the header, for a reader that must check it before trusting it. */
export function packedHeaderOf(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== VERSION) {
    throw new HallError('unknown-version', `These are not seats packed in format ${VERSION}.`);
  }
  if (bytes.length < HEADER_OFFSET) throw cutShort();
  const end = HEADER_OFFSET + new DataView(bytes.buffer, bytes.byteOffset).getUint32(1);
  if (end > bytes.length) throw cutShort();
  return bytes.subarray(HEADER_OFFSET, end);
}

export function unpackSeats(bytes: Uint8Array): SeatPlan {
  const json = packedHeaderOf(bytes);
  let offset = HEADER_OFFSET + json.length;
  const header: Header = JSON.parse(new TextDecoder().decode(json));
  const { bounds, stage, seatRadius, zones, rowLabels, rowLengths, seatLabels } = header;

  const firstSeat = new Uint32Array(rowLengths.length + 1);
  for (let row = 0; row < rowLengths.length; row++) {
    firstSeat[row + 1] = firstSeat[row] + rowLengths[row];
  }
  const count = firstSeat[rowLengths.length];
  const isTable = new Uint8Array(rowLengths.length);
  for (const row of header.tableRows ?? []) isTable[row] = 1;

  // One array type for all columns keeps the decoding loop monomorphic.
  const nextColumn = (step: number): Float32Array => {
    const column = new Float32Array(count);
    offset = readColumn(bytes, offset, column, step);
    return column;
  };
  const x = nextColumn(gridStep(seatRadius));
  const y = nextColumn(gridStep(seatRadius));
  const label = new Uint32Array(nextColumn(1));
  const zone = new Uint8Array(nextColumn(1));
  const marks = header.hasMarks ? new Uint8Array(nextColumn(1)) : new Uint8Array(count);
  if (offset > bytes.length) throw cutShort();

  return {
    backdropHasLabels: header.backdropHasLabels ?? false,
    bounds,
    home: header.home ?? bounds,
    stage,
    seatRadius,
    zones,
    floors: header.floors ?? [],
    rows: { label: rowLabels, firstSeat, isTable },
    seats: { count, x, y, label, labels: seatLabels, zone, marks },
  };
}

function writeColumn(
  bytes: Uint8Array,
  start: number,
  column: Iterable<number>,
  step: number,
): number {
  let offset = start;
  let previous = 0;
  let slope = 0;
  for (const scaled of column) {
    const value = Math.round(scaled / step);
    const surprise = value - previous - slope;
    let zigzag = (surprise << 1) ^ (surprise >> 31);
    for (; zigzag > 0x7f; zigzag >>>= 7) bytes[offset++] = (zigzag & 0x7f) | 0x80;
    bytes[offset++] = zigzag;
    slope = value - previous;
    previous = value;
  }
  return offset;
}

function readColumn(bytes: Uint8Array, start: number, column: Float32Array, step: number): number {
  let offset = start;
  let value = 0;
  let slope = 0;
  for (let i = 0; i < column.length; i++) {
    let byte = bytes[offset++];
    let zigzag = byte & 0x7f;
    for (let shift = 7; byte > 0x7f; shift += 7) {
      byte = bytes[offset++];
      zigzag |= (byte & 0x7f) << shift;
    }
    slope += (zigzag >>> 1) ^ -(zigzag & 1);
    value += slope;
    column[i] = value * step;
  }
  return offset;
}

const cutShort = (): HallError => new HallError('cut-short', 'The packed seats are cut short.');
