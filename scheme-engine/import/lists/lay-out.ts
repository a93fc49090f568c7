import { compareLabels } from '../../model/compare-labels.ts';
import { emptyFloor, type FloorPlan } from '../formats/floors.ts';
import { PLATE } from '../formats/sketch.ts';
import type { LabelledSeat } from '../layout/arrange.ts';
import { groupBy } from '../statistics.ts';
import { corners } from '../svg/outline.ts';

const SEAT_PITCH = 24;
const ROW_PITCH = 30;
/** Around a sector's seats: room for its row numbers and its name. */
const MARGIN = 44;
const GAP = 36;
/** A sector with no rows is wrapped at this many seats. */
const LONGEST_UNNAMED_ROW = 30;
const ASPECT = 1.5;

interface Panel {
  readonly lines: readonly (readonly LabelledSeat[])[];
  readonly width: number;
  readonly height: number;
}

/** A diagram of seats that have no positions: sectors in the order of the list, first rows on top. */
export function layOut(name: string, seats: readonly LabelledSeat[]): FloorPlan {
  const floor = emptyFloor(name);
  const panels = [...groupBy(seats, ({ sector }) => sector).values()].map(panelOf);
  let top = 0;
  for (const shelf of shelvesOf(panels)) {
    let left = -widthOf(shelf) / 2;
    for (const { lines, width, height } of shelf) {
      for (const [row, line] of lines.entries()) {
        for (const [i, seat] of line.entries()) {
          const x = left + width / 2 + (i - (line.length - 1) / 2) * SEAT_PITCH;
          floor.seats.push({ ...seat, x, y: top + MARGIN + row * ROW_PITCH, isAtTable: false });
        }
      }
      floor.sketch.shape(corners(left, top, left + width, top + height), PLATE);
      left += width + GAP;
    }
    top += shelf.reduce((tallest, { height }) => Math.max(tallest, height), 0) + GAP;
  }
  return floor;
}

function panelOf(seats: readonly LabelledSeat[]): Panel {
  const lines = [...groupBy(seats, ({ row }) => row)]
    .sort(([a], [b]) => compareRows(a, b))
    .flatMap(([label, row]) => {
      row.sort((a, b) => compareLabels(a.label, b.label));
      const length = label === '' ? LONGEST_UNNAMED_ROW : row.length;
      return Array.from({ length: Math.ceil(row.length / length) }, (_, i) =>
        row.slice(i * length, (i + 1) * length),
      );
    });
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
  return {
    lines,
    width: (longest - 1) * SEAT_PITCH + 2 * MARGIN,
    height: (lines.length - 1) * ROW_PITCH + 2 * MARGIN,
  };
}

/** AA comes after Z. */
const compareRows = (a: string, b: string): number =>
  (/^[A-Z]+$/.test(a + b) && a.length - b.length) || compareLabels(a, b);

const widthOf = (shelf: readonly Panel[]): number =>
  shelf.reduce((sum, { width }) => sum + width + GAP, -GAP);

function shelvesOf(panels: readonly Panel[]): Panel[][] {
  const area = panels.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const shelves: Panel[][] = [];
  let room = 0;
  for (const panel of panels) {
    if (panel.width > room) {
      shelves.push([]);
      room = Math.sqrt(ASPECT * area);
    }
    shelves[shelves.length - 1].push(panel);
    room -= panel.width + GAP;
  }
  return shelves;
}
