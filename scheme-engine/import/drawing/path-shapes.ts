import type { Point } from '../../model/index.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { numberOf } from '../svg/numbers.ts';
import { ringsOfPath } from '../svg/outline.ts';
import { type OwnShape, shapeOf } from './measure.ts';

/** A shape, and how far a path has moved it. */
export interface MovedShape extends Point {
  readonly shape: OwnShape | undefined;
}

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?![\de])`;
const START = new RegExp(`^\\s*[Mm]\\s*(${NUMBER})[\\s,]*(${NUMBER})\\s*(?=[a-z])`);
const ABSOLUTE_COMMAND = /[A-Y]/;

/** Measures paths. Seats repeat a few of them, which are parsed only once. */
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
  return (path) => {
    const start = START.exec(path);
    const shape = start && relative(path.slice(start[0].length));
    return shape
      ? { shape, x: numberOf(start[1]), y: numberOf(start[2]) }
      : { shape: measure(path), x: 0, y: 0 };
  };
}
