import Papa from 'papaparse';
import {
  type Hall,
  labelsOf,
  SEAT_MARKS,
  type SeatId,
  sectorOf,
  standingAreaOf,
  zoneOf,
} from '../model/index.ts';
import { MARK_NAMES } from './edit.ts';
import { placePoint, selectAll } from './selection.ts';

const COLUMNS = ['sector', 'row', 'seat', 'zone', 'floor', 'capacity', 'x', 'y', ...MARK_NAMES];
/**
 * Where a formula could start. A spreadsheet may cut the line at semicolons or tabs as well as
 * commas, skip spaces and quotes, and take full-width signs for plain ones.
 */
const FORMULA = /(?<=^|[;\t\r\n])(?=(?:"|[^\S\t\r\n])*[=+\-@＝＋－＠])/g;
/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Every place as a line of CSV. A label that would start a formula gets an apostrophe before it. */
export function seatListOf(hall: Hall): string {
  const data = selectAll(hall).map((id) => lineOf(hall, id).map(defused));
  return BYTE_ORDER_MARK + Papa.unparse({ fields: COLUMNS, data });
}

const defused = (cell: string | number): string => String(cell).replace(FORMULA, "'");

function lineOf(hall: Hall, id: SeatId): (string | number)[] {
  const { sector, row, seat } = labelsOf(hall, id);
  const area = standingAreaOf(hall, id);
  const { floor } = area ?? sectorOf(hall, id);
  const { x, y } = placePoint(hall, id);
  // From the hall's corner, so that no cell starts with a minus.
  const position = [x - hall.bounds.minX, y - hall.bounds.minY].map((n) => +n.toPrecision(7));
  const marks = MARK_NAMES.map((mark) => (hall.seats.marks[id] & SEAT_MARKS[mark] ? 'yes' : ''));
  const zone = hall.zones[zoneOf(hall, id)];
  return [sector, row, seat, zone, floor, area?.capacity ?? '', ...position, ...marks];
}
