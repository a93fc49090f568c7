import {
  array,
  integer,
  literal,
  nullable,
  optional,
  pattern,
  refine,
  size,
  string,
  type,
} from 'superstruct';
import {
  checkSeatCount,
  draftOf,
  type Hall,
  HallError,
  MAX_SEATS,
  MAX_ZONES,
  parseScheme,
  toScheme,
} from '../../model/index.ts';
import { packedHeaderOf } from '../../model/packed-seats.ts';
import { checked, Finite, isObject, parseJson } from '../json.ts';
import type { Plan } from '../plan.ts';
import { backdropOf } from '../svg/backdrop.ts';
import { parseSvg } from '../svg/parse-svg.ts';
import { decodeText } from '../text.ts';

// A hall file is a hall's scheme as JSON, with the packed seats in base64.
const FORMAT = 'parterre-hall';
const VERSION = 1;

const Count = size(integer(), 0, MAX_SEATS);
const Box = refine(
  type({ minX: Finite, minY: Finite, maxX: Finite, maxY: Finite }),
  'box',
  (box) => box.minX <= box.maxX && box.minY <= box.maxY,
);

const HallFile = type({
  svg: string(),
  sectors: array(type({ name: string(), rows: Count })),
  seat_numbers: pattern(string(), /^[A-Za-z\d+/]*={0,2}$/),
  seat_stand: array(
    type({
      seat_id: integer(),
      seat_name: string(),
      cat: size(integer(), 0, MAX_ZONES),
      limit: Count,
      outline: size(array(type({ x: Finite, y: Finite })), 3, Infinity),
    }),
  ),
});

const PackedHeader = refine(
  type({
    bounds: Box,
    home: optional(Box),
    stage: nullable(Box),
    seatRadius: Finite,
    zones: array(string()),
    rowLabels: array(string()),
    rowLengths: array(Count),
    seatLabels: array(string()),
    tableRows: optional(array(Count)),
    floors: optional(array(string())),
    backdropHasLabels: optional(literal(true)),
  }),
  'rows',
  (header) => header.rowLabels.length === header.rowLengths.length,
);

/** The file in which staff hand over a finished hall. `importHall` reads it back as it was. */
export function toHallFile(hall: Hall): Uint8Array<ArrayBuffer> {
  const scheme = toScheme(hall);
  const packed = btoa(
    Array.from(scheme.seat_numbers, (byte) => String.fromCharCode(byte)).join(''),
  );
  const file = { format: FORMAT, version: VERSION, ...scheme, seat_numbers: packed };
  return new TextEncoder().encode(JSON.stringify(file));
}

export const isHallFile = (json: unknown): json is Record<string, unknown> =>
  isObject(json) && json.format === FORMAT;

/** Anyone may have written the file, so its seats are checked and its backdrop is cleaned again. */
export function readHallFile(json: Record<string, unknown>): Plan {
  if ((json.version ?? VERSION) !== VERSION) {
    throw new HallError('unknown-version', `Only hall files of version ${VERSION} can be read.`);
  }
  const file = checked(json, HallFile, 'hall file');
  if (file.seat_numbers.length % 4 !== 0) throw damaged();
  const packed = Uint8Array.from(atob(file.seat_numbers), (letter) => letter.charCodeAt(0));
  const header = checked(parseJson(decodeText(packedHeaderOf(packed))), PackedHeader, 'hall file');
  checkSeatCount(header.rowLengths.reduce((sum, length) => sum + length, 0));

  const hall = parseScheme({ ...file, seat_numbers: packed });
  const isWhole =
    hall.seats.label.every((label) => label < hall.seats.labels.length) &&
    hall.seats.zone.every((zone) => zone < hall.zones.length) &&
    hall.standing.every(({ zone }) => zone < hall.zones.length);
  if (!isWhole) throw damaged();

  const { markup, problems } = backdropOf(parseSvg(file.svg).root, () => false);
  return { labels: 'read', draft: { ...draftOf(hall), backdrop: markup }, problems };
}

const damaged = (): HallError =>
  new HallError('bad-value', 'The seats of this hall file are damaged.', { place: 'seat_numbers' });
