import { groupBy } from '../statistics.ts';
import type { Figure } from './figures.ts';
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
const STRETCH_CELLS = 2 ** 10;
const NAME = /^(round|solid|hollow) ([\d.e+-]+)x([\d.e+-]+)$/;

/** The commonest first. */
export function kindsOf(figures: readonly Figure[]): Kind[] {
  const cellOfFigure = cellsOf(figures);
  const cells = groupBy(figures, (_, i) => cellOfFigure[i]);
  const kindOfCell = new Map<number, Figure>();
  for (const [cell, [leader]] of [...cells].sort(([, a], [, b]) => b.length - a.length)) {
    if (kindOfCell.has(cell)) continue;
    for (const near of cellsAround(leader)) {
      if (!kindOfCell.has(near)) kindOfCell.set(near, leader);
    }
  }
  const leaderOf = (figure: Figure, i: number): Figure => kindOfCell.get(cellOfFigure[i]) ?? figure;
  return [...groupBy(figures, leaderOf)]
    .map(([{ form, size, stretch }, members]) => {
      const sides = [size * Math.sqrt(stretch), size / Math.sqrt(stretch)];
      const name = `${form} ${sides.map((side) => Number(side.toPrecision(3))).join('x')}`;
      return { name, form, size, stretch, figures: members };
    })
    .sort((a, b) => b.figures.length - a.figures.length);
}

function cellsOf(figures: readonly Figure[]): Float64Array {
  const cells = new Float64Array(figures.length);
  for (let i = 0; i < figures.length; i++) {
    const isRepeat = i > 0 && measuresAlike(figures[i], figures[i - 1]);
    cells[i] = isRepeat ? cells[i - 1] : cellOf(figures[i], 0, 0);
  }
  return cells;
}

const measuresAlike = (a: Measure, b: Measure): boolean =>
  a.size === b.size && a.stretch === b.stretch && a.form === b.form;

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
