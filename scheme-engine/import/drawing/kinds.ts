import { groupBy } from '../statistics.ts';
import type { Figure } from './figure.ts';
import type { Form, Measure } from './measure.ts';

/** Figures of one form and about one size, however they are turned, coloured or written. */
export interface Kind extends Pick<Measure, 'form' | 'size' | 'stretch'> {
  /** Such as `round 18x18`. A mapping refers to the kind by this. */
  readonly name: string;
  readonly figures: readonly Figure[];
}

const FORMS: readonly Form[] = ['round', 'solid', 'hollow'];
/** Sizes and stretches are compared by their logarithms, in steps. */
const SIZE = { step: 0.04, reach: 3 };
const STRETCH = { step: 0.08, reach: 2 };
const ROUNDING = 1e-6;
const STRETCH_CELLS = 2 ** 10;
const NAME = /^(round|solid|hollow) ([\d.e+-]+)x([\d.e+-]+)$/;

/** The figures whose measures round alike. A full cell leads those around it. */
interface Cell {
  readonly first: Figure;
  count: number;
  leader: Figure | undefined;
}

/** The commonest first. */
export function kindsOf(figures: readonly Figure[]): Kind[] {
  const cells = new Map<number, Cell>();
  const cellAt = (first: Figure): Cell => {
    const key = cellOf(first, 0, 0);
    const cell = cells.get(key) ?? { first, count: 0, leader: undefined };
    cells.set(key, cell);
    return cell;
  };
  const runs = runsOf(figures).map((run) => ({ run, cell: cellAt(run[0]) }));
  for (const { run, cell } of runs) cell.count += run.length;
  for (const { first, leader } of [...cells.values()].sort((a, b) => b.count - a.count)) {
    if (leader) continue;
    for (const key of cellsAround(first)) {
      const near = cells.get(key);
      if (near) near.leader ??= first;
    }
  }
  return [...groupBy(runs, ({ cell }) => cell.leader ?? cell.first)]
    .map(([{ form, size, stretch }, members]) => {
      const sides = [size * Math.sqrt(stretch), size / Math.sqrt(stretch)];
      const name = `${form} ${sides.map((side) => Number(side.toPrecision(3))).join('x')}`;
      return {
        name,
        form,
        size,
        stretch,
        figures: members.length === 1 ? members[0].run : members.flatMap(({ run }) => run),
      };
    })
    .sort((a, b) => b.figures.length - a.figures.length);
}

/** Splits the figures wherever one measures differently from the one before. */
function runsOf(figures: readonly Figure[]): Figure[][] {
  const runs: Figure[][] = [];
  for (let start = 0, end = 1; end <= figures.length; end++) {
    if (end === figures.length || !measuresAlike(figures[start], figures[end]))
      runs.push(figures.slice(start, (start = end)));
  }
  return runs;
}

const measuresAlike = (a: Measure, b: Measure): boolean =>
  a.form === b.form &&
  Math.abs(a.size - b.size) < ROUNDING * a.size &&
  Math.abs(a.stretch - b.stretch) < ROUNDING;

/** The kind that a mapping means. After a touch-up its name may have drifted a little. */
export function kindNamed(kinds: readonly Kind[], name: string): Kind | undefined {
  const [, form, length, width] = NAME.exec(name) ?? [];
  const wanted = {
    form: form as Form,
    size: Math.sqrt(+length * +width),
    stretch: +length / +width,
  };
  const near = new Set(cellsAround(wanted));
  return (
    kinds.find((kind) => kind.name === name) ?? kinds.find((kind) => near.has(cellOf(kind, 0, 0)))
  );
}

function cellOf(shape: Omit<Kind, 'name' | 'figures'>, larger: number, longer: number): number {
  const size = Math.round(Math.log(shape.size) / SIZE.step) + larger;
  const stretch = Math.round(Math.log(shape.stretch) / STRETCH.step) + longer;
  return (size * STRETCH_CELLS + stretch) * FORMS.length + FORMS.indexOf(shape.form);
}

function cellsAround(shape: Omit<Kind, 'name' | 'figures'>): number[] {
  const steps = (reach: number): number[] =>
    Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
  return steps(SIZE.reach).flatMap((larger) =>
    steps(STRETCH.reach).map((longer) => cellOf(shape, larger, longer)),
  );
}
