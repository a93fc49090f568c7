import type { Point } from '../../model/index.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { numberOf, numbersIn } from '../svg/numbers.ts';
import { ringsOfPath } from '../svg/outline.ts';
import { type OwnShape, shapeOf } from './measure.ts';

/** A shape, and how far a path has moved it. */
export interface MovedShape extends Point {
  readonly shape: OwnShape | undefined;
}

/** A path that the next ones may be moved copies of. */
interface Model {
  readonly shape: OwnShape;
  readonly numbers: readonly number[];
  readonly axes: readonly Axis[];
}

/** What a number of a path changes with when the path is moved. */
type Axis = 'x' | 'y' | undefined;

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?![\de])`;
const START = new RegExp(`^\\s*[Mm]\\s*(${NUMBER})[\\s,]*(${NUMBER})\\s*(?=[a-z])`);
const ABSOLUTE_COMMAND = /[A-Y]/;
const COMMAND = /[a-df-z][^a-df-z]*/gi;
const AXES: Partial<Record<string, readonly Axis[]>> = {
  H: ['x'],
  V: ['y'],
  A: [undefined, undefined, undefined, undefined, undefined, 'x', 'y'],
};
const POINT: readonly Axis[] = ['x', 'y'];
/** Of a shape's size: how far rounding may have shifted a corner of its copy. */
const ROUNDING = 0.003;

/** Measures paths. Seats repeat a few of them in many places, which are parsed only once. */
export function pathMeasurer(): (path: string) => MovedShape {
  const known = new Map<string, OwnShape | undefined>();
  const measure = (path: string): OwnShape | undefined => {
    if (!known.has(path)) known.set(path, shapeOf(ringsOfPath(path)));
    return known.get(path);
  };
  // What is all relative after its first point is the same shape wherever that is.
  const relative = rememberLast((steps: string) =>
    ABSOLUTE_COMMAND.test(steps) ? undefined : measure(`M0 0${steps}`),
  );

  let model: Model | undefined;
  function absolute(path: string): MovedShape {
    const numbers = numbersIn(path);
    const alike = model?.numbers.length === numbers.length ? model : undefined;
    const copy = alike && copyOf(alike, numbers);
    if (copy) return copy;
    const shape = measure(path);
    model = shape && { shape, numbers, axes: alike?.axes ?? axesOf(path) };
    return { shape, x: 0, y: 0 };
  }

  return rememberLast((path: string) => {
    const start = START.exec(path);
    const shape = start && relative(path.slice(start[0].length));
    return shape ? { shape, x: numberOf(start[1]), y: numberOf(start[2]) } : absolute(path);
  });
}

function axesOf(path: string): Axis[] {
  return (path.match(COMMAND) ?? []).flatMap((command, index) => {
    const isAbsolute = ABSOLUTE_COMMAND.test(command[0]);
    const axes = AXES[command[0]] ?? POINT;
    return numbersIn(command).map((_, i) =>
      isAbsolute || (index === 0 && i < 2) ? axes[i % axes.length] : undefined,
    );
  });
}

function copyOf({ shape, numbers, axes }: Model, other: readonly number[]): MovedShape | undefined {
  const x = other[0] - numbers[0];
  const y = other[1] - numbers[1];
  const slack = ROUNDING * Math.sqrt(shape.moments.area);
  for (let i = 0; i < numbers.length; i++) {
    const change = other[i] - numbers[i];
    const fits = axes[i] ? Math.abs(change - (axes[i] === 'x' ? x : y)) <= slack : change === 0;
    if (!fits) return undefined;
  }
  return { shape, x, y };
}
