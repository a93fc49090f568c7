import type { HallDraft, RowDraft } from './build-hall.ts';
import { sameBox } from './geometry.ts';
import type { Hall } from './hall.ts';

/** The draft from which `buildHall` makes this hall again. */
export function draftOf(hall: Hall): HallDraft {
  const { backdrop, rows, seats, zones } = hall;
  const rowDraft = (row: number): RowDraft => ({
    label: rows.label[row],
    isTable: rows.isTable[row] === 1,
    seats: Array.from({ length: rows.firstSeat[row + 1] - rows.firstSeat[row] }, (_, i) => {
      const id = rows.firstSeat[row] + i;
      return {
        x: seats.x[id],
        y: seats.y[id],
        label: seats.labels[seats.label[id]],
        zone: zones[seats.zone[id]],
        marks: seats.marks[id],
      };
    }),
  });
  return {
    backdrop: backdrop.slice(backdrop.indexOf('>') + 1, backdrop.lastIndexOf('<')),
    backdropBox: hall.bounds,
    backdropHasLabels: hall.backdropHasLabels,
    home: sameBox(hall.home, hall.bounds) ? undefined : hall.home,
    stage: hall.stage ?? undefined,
    seatRadius: hall.seatRadius,
    sectors: hall.sectors.map(({ name, floor, firstRow, rowCount }) => ({
      name,
      floor,
      rows: Array.from({ length: rowCount }, (_, i) => rowDraft(firstRow + i)),
    })),
    standing: hall.standing.map((area) => ({ ...area, zone: zones[area.zone] })),
  };
}
