import { HallError } from './hall-error.ts';
import type { Hall } from './hall.ts';

/**
 * The packed form of a hall's seats: a version byte, the length of a JSON header, the header, and
 * four columns (x, y, label, zone) of zigzag varints. Each value is stored as its difference from a
 * straight-line prediction, so an evenly spaced row is a run of zeros that compresses to nothing.
 */
export type SeatPlan = Pick<Hall, 'bounds' | 'stage' | 'seatRadius' | 'zones' | 'rows' | 'seats'>;

interface Header extends Pick<Hall, 'bounds' | 'stage' | 'seatRadius' | 'zones'> {
  readonly rowLabels: readonly string[];
  readonly rowLengths: readonly number[];
  readonly seatLabels: readonly string[];
}

const VERSION = 1;
const HEADER_OFFSET = 5;
const MAX_VARINT_BYTES = 5;

/** Positions are whole multiples of this: under half a pixel of error at full zoom. */
export const gridStep = (seatRadius: number): number => seatRadius / 32;

export function packSeats(plan: SeatPlan): Uint8Array<ArrayBuffer> {
  const { bounds, stage, seatRadius, zones, rows, seats } = plan;
  const header: Header = {
    bounds,
    stage,
    seatRadius,
    zones,
    rowLabels: rows.label,
    rowLengths: rows.label.map((_, row) => rows.firstSeat[row + 1] - rows.firstSeat[row]),
    seatLabels: seats.labels,
  };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const bytes = new Uint8Array(HEADER_OFFSET + json.length + 4 * MAX_VARINT_BYTES * seats.count);
  bytes[0] = VERSION;
  new DataView(bytes.buffer).setUint32(1, json.length);
  bytes.set(json, HEADER_OFFSET);

  const step = gridStep(seatRadius);
  let offset = HEADER_OFFSET + json.length;
  offset = writeColumn(bytes, offset, seats.x, step);
  offset = writeColumn(bytes, offset, seats.y, step);
  offset = writeColumn(bytes, offset, seats.label, 1);
  offset = writeColumn(bytes, offset, seats.zone, 1);
  return bytes.slice(0, offset);
}

export function unpackSeats(bytes: Uint8Array): SeatPlan {
  if (bytes[0] !== VERSION) {
    throw new HallError('unknown-version', `These are not seats packed in format ${VERSION}.`);
  }
  if (bytes.length < HEADER_OFFSET) throw cutShort();
  let offset = HEADER_OFFSET + new DataView(bytes.buffer, bytes.byteOffset).getUint32(1);
  if (offset > bytes.length) throw cutShort();
  const header: Header = JSON.parse(
    new TextDecoder().decode(bytes.subarray(HEADER_OFFSET, offset)),
  );
  const { rowLabels, rowLengths, seatLabels, ...plan } = header;

  const firstSeat = new Uint32Array(rowLengths.length + 1);
  for (let row = 0; row < rowLengths.length; row++) {
    firstSeat[row + 1] = firstSeat[row] + rowLengths[row];
  }
  const count = firstSeat[rowLengths.length];

  // One array type for all four keeps the decoding loop monomorphic.
  const nextColumn = (step: number): Float32Array => {
    const column = new Float32Array(count);
    offset = readColumn(bytes, offset, column, step);
    return column;
  };
  const x = nextColumn(gridStep(plan.seatRadius));
  const y = nextColumn(gridStep(plan.seatRadius));
  const label = new Uint32Array(nextColumn(1));
  const zone = new Uint8Array(nextColumn(1));
  if (offset > bytes.length) throw cutShort();

  return {
    ...plan,
    rows: { label: rowLabels, firstSeat },
    seats: { count, x, y, label, labels: seatLabels, zone },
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
