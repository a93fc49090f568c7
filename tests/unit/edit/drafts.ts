import fc from 'fast-check';
import { applyEdits } from '../../../scheme-engine/edit/index.ts';
import { buildHall, labelsOf, placeCount } from '../../../scheme-engine/model/index.ts';
import { arbitraryDraft } from '../scheme-engine/arbitrary-hall.ts';

export const ALL = [{}];

/** Straight rows of seats 10 apart, facing up. */
export function block(name, { left = 0, top = 0, rows = 2, seats = 4 } = {}) {
  return {
    name,
    rows: Array.from({ length: rows }, (_, row) => ({
      label: String(row + 1),
      seats: Array.from({ length: seats }, (_, i) => ({
        x: left + 10 * i,
        y: top + 12 * row,
        label: String(i + 1),
        zone: 'A',
      })),
    })),
  };
}

export const draftOf = (...sectors) => ({ backdrop: '', seatRadius: 4, sectors, standing: [] });

export const edited = (draft, ...edits) => buildHall(applyEdits(draft, edits));

export const placesOf = (hall) => Array.from({ length: placeCount(hall) }, (_, id) => id);

/** The seats as they are drawn: a line of text for each y, from left to right. */
export function picture(hall, show = ({ row, seat }) => `${row}.${seat}`) {
  const { x, y, count } = hall.seats;
  const ids = placesOf(hall)
    .slice(0, count)
    .sort((a, b) => x[a] - x[b]);
  return [...new Set(y.toSorted())].map((line) =>
    ids
      .filter((id) => y[id] === line)
      .map((id) => show(labelsOf(hall, id), id))
      .join(' '),
  );
}

/** As importers give it: each sector, and each row of a sector, comes once. */
export const arbitraryPlan = arbitraryDraft.map((draft) => ({
  ...draft,
  sectors: draft.sectors.map((sector, i) => ({
    name: `${sector.name}${i}`,
    rows: sector.rows.map((row, j) => ({ ...row, label: `${row.label}${j}` })),
  })),
  standing: draft.standing.map((area, i) => ({ ...area, name: `Floor ${i}` })),
}));

/** A plan with a few runs of its places selected. */
export const arbitrarySelection = fc
  .tuple(arbitraryPlan, fc.array(fc.tuple(fc.nat(), fc.nat(90)), { minLength: 1, maxLength: 4 }))
  .map(([draft, runs]) => {
    const hall = buildHall(draft);
    const count = placeCount(hall);
    const selection = placesOf(hall).filter((id) =>
      runs.some(([start, length]) => id >= start % count && id <= (start % count) + length),
    );
    return { draft, hall, selection };
  });
