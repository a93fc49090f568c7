import { polygonContains } from 'd3-polygon';
import {
  type Box,
  boxCentre,
  boxesOverlap,
  boxOfPoints,
  type Point,
  type RowDraft,
  type SeatDraft,
  type SectorDraft,
  type StandingDraft,
} from '../model/index.ts';
import type { Part, Polygon, Where } from './edit.ts';

export const pointsOf = (polygon: Polygon): Point[] => polygon.map(([x, y]) => ({ x, y }));

/** A standing area is in a region when this point is. */
export const anchorOf = (area: Pick<StandingDraft, 'outline'>): Point =>
  boxCentre(boxOfPoints(area.outline));

/** Rows outlive the edits that leave them alone, and so do their boxes. */
const boxes = new WeakMap<RowDraft | Polygon, Box>();

function boxOf(subject: RowDraft | Polygon): Box {
  const box =
    boxes.get(subject) ?? boxOfPoints(Array.isArray(subject) ? pointsOf(subject) : subject.seats);
  boxes.set(subject, box);
  return box;
}

const fitsRow = (part: Part, sector: string, row: string): boolean =>
  (part.sector ?? sector) === sector && (part.row ?? row) === row;

const fitsSeat = ({ seats, region }: Part, { label, x, y }: Point & { label: string }): boolean =>
  (!seats || seats.includes(label)) && (!region || polygonContains(region, [x, y]));

export function coversArea(where: Where, area: StandingDraft): boolean {
  const place = { ...anchorOf(area), label: '' };
  return where.some((part) => fitsRow(part, area.name, '') && fitsSeat(part, place));
}

/** The seats of a row that `where` names, in the row's order. */
export function chosenIn(where: Where, sector: SectorDraft, row: RowDraft): readonly SeatDraft[] {
  const parts = where.filter(
    (part) =>
      fitsRow(part, sector.name, row.label) &&
      (!part.region || boxesOverlap(boxOf(part.region), boxOf(row))),
  );
  if (parts.length === 0) return [];
  return row.seats.filter((seat) => parts.some((part) => fitsSeat(part, seat)));
}

/** A sector's rows, cut into what `where` names and the rest. Neither has empty rows. */
export function splitSector(
  where: Where,
  sector: SectorDraft,
): { chosen: RowDraft[]; rest: RowDraft[] } {
  const chosen: RowDraft[] = [];
  const rest: RowDraft[] = [];
  for (const row of sector.rows) {
    const seats = new Set(chosenIn(where, sector, row));
    if (seats.size === 0) {
      if (row.seats.length > 0) rest.push(row);
    } else if (seats.size === row.seats.length) {
      chosen.push(row);
    } else {
      chosen.push({ ...row, seats: [...seats] });
      rest.push({ ...row, seats: row.seats.filter((seat) => !seats.has(seat)) });
    }
  }
  return { chosen, rest };
}

/** Changes the chosen seats where they sit. Rows without any stay the same objects. */
export function changeSeats(
  sector: SectorDraft,
  where: Where,
  change: (seat: SeatDraft) => SeatDraft,
): SectorDraft {
  const rows = sector.rows.map((row) => {
    const chosen = new Set(chosenIn(where, sector, row));
    if (chosen.size === 0) return row;
    return { ...row, seats: row.seats.map((seat) => (chosen.has(seat) ? change(seat) : seat)) };
  });
  return { ...sector, rows };
}

/** One exact number for each point of the position grid, which is under 2 ** 23 steps wide. */
export const spotOf = ({ x, y }: Point, step: number): number =>
  Math.round(y / step) * 2 ** 23 + Math.round(x / step);
