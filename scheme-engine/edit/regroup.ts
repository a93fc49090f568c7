import { alongRow } from '../model/along-row.ts';
import { compareLabels } from '../model/compare-labels.ts';
import type { RowDraft, SectorDraft } from '../model/index.ts';
import type { Where } from './edit.ts';
import { splitSector } from './where.ts';

type RowChange = (rows: readonly RowDraft[]) => readonly RowDraft[];

/** Takes the chosen seats out of a sector, and puts back the rows that `change` makes of them. */
export function changeRows(sector: SectorDraft, where: Where, change: RowChange): SectorDraft {
  const { chosen, rest } = splitSector(where, sector);
  return chosen.length === 0 ? sector : { ...sector, rows: addRows(rest, change(chosen)) };
}

/** Moves the chosen seats to the sector of that name. A new one is listed where they came from. */
export function moveToSector(
  sectors: readonly SectorDraft[],
  where: Where,
  name: string,
  change: RowChange = (rows) => rows,
): readonly SectorDraft[] {
  const splits = sectors.map((sector) => splitSector(where, sector));
  const origin = splits.findIndex(({ chosen }) => chosen.length > 0);
  if (origin < 0) return sectors;
  const moved = change(splits.flatMap(({ chosen }) => chosen));

  const left = sectors.map((sector, i) => ({ ...sector, rows: splits[i].rest }));
  const home = left.findIndex((sector) => sector.name === name);
  return home < 0
    ? left.toSpliced(origin, 0, { ...sectors[origin], name, rows: addRows([], moved) })
    : left.with(home, { ...left[home], rows: addRows(left[home].rows, moved) });
}

/** A sector has each row once, so rows of one label become one row. */
function addRows(rows: readonly RowDraft[], added: readonly RowDraft[]): RowDraft[] {
  const namesakes = new Map<string, RowDraft[]>();
  for (const row of [...rows, ...added]) {
    const pieces = namesakes.get(row.label) ?? [];
    pieces.push(row);
    namesakes.set(row.label, pieces);
  }
  const all = [...namesakes.values()].map((pieces) =>
    pieces.length === 1
      ? pieces[0]
      : { ...pieces[0], seats: alongRow(pieces.flatMap((piece) => piece.seats)) },
  );
  const isMixed = rows.length > 0 && added.length > 0;
  return isMixed ? all.sort((a, b) => compareLabels(a.label, b.label)) : all;
}
