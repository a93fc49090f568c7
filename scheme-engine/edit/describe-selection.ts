import { type Hall, labelsOf, placeCount, seatRangeOf, type SeatId } from '../model/index.ts';
import type { Part } from './edit.ts';
import { regionsAround } from './regions.ts';
import { idsBetween, type Selection } from './selection.ts';

/** In characters. A longer list of labels gives way to regions, if those are shorter. */
const SHORT = 500;

/**
 * Names a selection so that an edit finds it again in a touched-up drawing. Labels serve best when
 * they come from the file. Guessed ones shift when a seat is added, so then regions are used.
 */
export function describeSelection(
  hall: Hall,
  selection: Selection,
  labels: 'lasting' | 'guessed',
): Part[] {
  if (selection.length === placeCount(hall)) return [{}];
  const named = labels === 'lasting' ? byLabels(hall, selection) : undefined;
  if (named && lengthOf(named) <= SHORT) return named;
  const regions = regionsAround(hall, selection);
  return named && lengthOf(named) <= lengthOf(regions) ? named : regions;
}

const lengthOf = (parts: readonly Part[]): number => JSON.stringify(parts).length;

/** Undefined if the labels would also name a place outside the selection. */
function byLabels(hall: Hall, selection: Selection): Part[] | undefined {
  const chosen = new Set(selection);
  const isChosen = (id: SeatId): boolean => chosen.has(id);
  const { rows, seats } = hall;
  const parts: Part[] = [];
  for (const sector of hall.sectors) {
    if (idsBetween(...seatRangeOf(hall, sector)).every(isChosen)) {
      parts.push({ sector: sector.name });
      continue;
    }
    for (const row of idsBetween(sector.firstRow, sector.firstRow + sector.rowCount)) {
      const all = idsBetween(rows.firstSeat[row], rows.firstSeat[row + 1]);
      const some = all.filter(isChosen).map((id) => seats.labels[seats.label[id]]);
      const part = { sector: sector.name, row: rows.label[row] };
      if (some.length > 0) parts.push(some.length < all.length ? { ...part, seats: some } : part);
    }
  }
  for (const [i, area] of hall.standing.entries()) {
    if (isChosen(seats.count + i)) parts.push({ sector: area.name });
  }
  return namesOutsider(hall, parts, isChosen) ? undefined : parts;
}

function namesOutsider(hall: Hall, parts: Part[], isChosen: (id: SeatId) => boolean): boolean {
  const keyOf = (...labels: (string | undefined)[]): string => JSON.stringify(labels);
  const sectors = new Set(parts.map((part) => part.sector));
  const keys = new Set(
    parts.flatMap(({ sector, row, seats }) =>
      (seats ?? [undefined]).map((seat) => keyOf(sector, row, seat)),
    ),
  );
  return idsBetween(0, placeCount(hall)).some((id) => {
    if (isChosen(id)) return false;
    const { sector, row, seat } = labelsOf(hall, id);
    return (
      sectors.has(sector) &&
      [
        keyOf(sector, undefined, undefined),
        keyOf(sector, row, undefined),
        keyOf(sector, row, seat),
      ].some((key) => keys.has(key))
    );
  });
}
