import type { Findings, Table, Verdict } from './part.ts';

export interface Report {
  readonly machine: string;
  readonly runs: number;
  readonly parts: Record<string, Findings>;
}

export type Cells = Record<string, Record<string, number | string>>;

const rounded = (figure: number): number =>
  Math.abs(figure) >= 100 ? Math.round(figure) : +figure.toPrecision(3);

/** A table's figures as they are shown, each with its change from a saved run that has it too. */
export function cellsOf({ title, rows }: Table, saved?: Findings): Cells {
  const before = saved?.tables.find((table) => table.title === title)?.rows;
  const cells: Cells = {};
  for (const [row, figures] of Object.entries(rows)) {
    cells[row] = {};
    for (const [column, figure] of Object.entries(figures)) {
      const was = before?.[row]?.[column];
      const change = was ? Math.round(100 * (figure / was - 1)) : undefined;
      cells[row][column] =
        change === undefined
          ? rounded(figure)
          : `${rounded(figure)} (${change < 0 ? '' : '+'}${change}%)`;
    }
  }
  return cells;
}

export const verdictLine = ({ met, target, measured }: Verdict): string =>
  `${met ? 'met   ' : 'MISSED'}  ${target}: ${measured}`;
