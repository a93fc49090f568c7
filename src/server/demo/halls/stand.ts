import type { RowDraft } from '../../../../scheme-engine/model/index.ts';
import {
  type Bay,
  numberedRow,
  pointAt,
  ROW_END,
  ROW_PITCH,
  SEAT_PITCH,
  seatsIn,
  split,
  spread,
  widthAt,
} from './bay.ts';
import { at, band, COLOURS, softened, SOFTNESS } from './drawing.ts';

/** One sector's rows, parallel to a bay's edge. */
export interface Stand {
  readonly bay: Bay;
  /** The depth of the first row. */
  readonly front: number;
  readonly rowCount: number;
}

/** Vomitories open onto the aisles, so they shorten the rows beside them and split none. */
const VOMITORY = { firstRow: 6, rowCount: 4, seatsTaken: 2, smallestStand: 14 };
const PLATE_MARGIN = 14;
const PLATE_INSET = SOFTNESS + 4;

export const backOf = ({ front, rowCount }: Omit<Stand, 'bay'>): number =>
  front + (rowCount - 1) * ROW_PITCH;

/** Cuts a bay into equal stands whose middle rows hold about `rowLength` seats. */
export function tier(bay: Bay, rows: Omit<Stand, 'bay'>, rowLength: number): Stand[] {
  const width = widthAt(bay, (rows.front + backOf(rows)) / 2);
  const parts = Math.max(1, Math.round(width / (rowLength * SEAT_PITCH + 2 * ROW_END)));
  return split(bay, parts).map((part) => ({ ...rows, bay: part }));
}

export function capacityOf(stand: Stand): number {
  let capacity = 0;
  for (let row = 0; row < stand.rowCount; row++) {
    capacity += seatsIn(spanOf(stand, row)) - 2 * cutFromEachEnd(stand, row);
  }
  return capacity;
}

/** Seats are numbered from the left of someone who sits in them. */
export function rowsOf(stand: Stand, zoneOfRow: (row: number) => string): RowDraft[] {
  return Array.from({ length: stand.rowCount }, (_, row) => {
    const offsets = spread(spanOf(stand, row));
    const cut = cutFromEachEnd(stand, row);
    const places = offsets
      .slice(cut, offsets.length - cut)
      .map((offset) => pointAt(stand.bay, stand.front + row * ROW_PITCH, -offset));
    return numberedRow(row + 1, places, zoneOfRow(row));
  });
}

/** The plates under the stands, and their vomitories. */
export function drawStands(stands: readonly Stand[]): string {
  const plates = stands.map((stand) =>
    band(stand.bay, stand.front - PLATE_MARGIN, backOf(stand) + PLATE_MARGIN, PLATE_INSET),
  );
  const vomitories = stands.filter(hasVomitories).flatMap(vomitoryHalves);
  const passages = vomitories.length > 0 ? softened(vomitories.join(''), COLOURS.passage) : '';
  return softened(plates.join(''), COLOURS.plate) + passages;
}

const hasVomitories = (stand: Stand): boolean => stand.rowCount >= VOMITORY.smallestStand;

function spanOf({ bay, front }: Stand, row: number): number {
  return widthAt(bay, front + row * ROW_PITCH) - 2 * ROW_END;
}

function cutFromEachEnd(stand: Stand, row: number): number {
  const beside = row >= VOMITORY.firstRow && row < VOMITORY.firstRow + VOMITORY.rowCount;
  return beside && hasVomitories(stand) ? VOMITORY.seatsTaken : 0;
}

function vomitoryHalves({ bay, front }: Stand): string[] {
  const mouth = front + VOMITORY.firstRow * ROW_PITCH;
  const back = backOf({ front: mouth, rowCount: VOMITORY.rowCount });
  const width = VOMITORY.seatsTaken * SEAT_PITCH - SOFTNESS;
  return [-1, 1].map((side) => {
    const corner = (depth: number, inset: number): string =>
      at(pointAt(bay, depth, side * (widthAt(bay, depth) / 2 - inset)));
    return `M${corner(mouth, 0)}L${corner(mouth, width)} ${corner(back, width)} ${corner(back, 0)}Z`;
  });
}
