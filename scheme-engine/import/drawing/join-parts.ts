import { applyToPoint, identity, inverse, type Matrix } from 'transformation-matrix';
import { distance } from '../../model/along-row.ts';
import { type Ring, ringsOf } from '../svg/outline.ts';
import { placed } from '../svg/transform.ts';
import type { SvgElement } from '../svg/tree.ts';
import { type Figure, figureOf, LONGEST_THING, outlineOf } from './figure.ts';
import { carriesData } from './markup.ts';
import { hullOf, measured, type Moments, shapeOf } from './measure.ts';

/** Makes one figure of those in a group, if they are one thing to the eye. */
export type Joiner = (parts: readonly Figure[], group: SvgElement) => Figure | undefined;

/** How parts make one thing. */
interface Joint {
  /** The indexes of the part whose attributes count, and of the largest. */
  readonly main: number;
  readonly base: number;
  /** None if the rest lie on the largest. */
  readonly hull: Moments | undefined;
}

const ROUNDING = 1e-3;
/** The parts of one thing cover this much of their hull. */
const DENSEST_HEAP = 0.45;

/** A chair is mostly a copy of the one before, and is then joined as that was. */
export function joiner(): Joiner {
  let model: { parts: readonly Figure[]; joint: Joint | undefined } | undefined;
  return (parts, group) => {
    let move = model && moveBetween(model.parts, parts);
    if (!model || !move) [model, move] = [{ parts, joint: jointOf(parts) }, identity()];
    if (!model.joint) return undefined;
    const { main, base, hull } = model.joint;
    const { element } = parts[main];
    return hull
      ? figureOf(measured(hull, move), element, group, () => hullAround(parts))
      : figureOf(parts[base], element, group, () => outlineOf(parts[base]));
  };
}

/** What takes the parts of one thing to those of another, if that is a moved or turned copy. */
function moveBetween(from: readonly Figure[], to: readonly Figure[]): Matrix | undefined {
  if (from.length !== to.length || !from.every((part, i) => isWrittenAlike(part, to[i])))
    return undefined;
  const move = placed(to[0].element.matrix, inverse(from[0].element.matrix));
  const { a, b, c, d } = move;
  const isRigid =
    Math.abs(a * a + b * b - 1) + Math.abs(c * c + d * d - 1) + Math.abs(a * c + b * d) < ROUNDING;
  const fits = from.every(
    (part, i) =>
      distance(applyToPoint(move, part), to[i]) + Math.abs(part.size - to[i].size) <
      ROUNDING * part.size,
  );
  return isRigid && fits ? move : undefined;
}

const isWrittenAlike = (a: Figure, b: Figure): boolean =>
  a.element.attributes === b.element.attributes &&
  a.element.title === b.element.title &&
  !a.outline;

function jointOf(parts: readonly Figure[]): Joint | undefined {
  const largest = parts.reduce((a, b) => (b.size > a.size ? b : a));
  if (holdsSeveral(parts, largest)) return undefined;
  const base = parts.indexOf(largest);
  const main = parts.indexOf(parts.find((part) => carriesData(part.element)) ?? largest);
  const isOnLargest = (part: Figure): boolean =>
    distance(part, largest) + part.size / 2 <= 0.6 * largest.size;
  if (parts.every(isOnLargest)) return { main, base, hull: undefined };

  const shape = shapeOf([hullAround(parts)]);
  const whole = shape && measured(shape.moments, identity());
  if (!whole || !(whole.stretch <= LONGEST_THING)) return undefined;
  const cover = parts.reduce((sum, { size }) => sum + (size / whole.size) ** 2, 0);
  // A number of two outlined digits is no more solid than they are.
  const form = parts.some((part) => part.form !== 'hollow' && part.stretch < 3)
    ? whole.form
    : 'hollow';
  return cover >= DENSEST_HEAP ? { main, base, hull: { ...shape.moments, form } } : undefined;
}

const hullAround = (parts: readonly Figure[]): Ring =>
  hullOf(parts.flatMap((part) => (part.outline ? [part.outline()] : ringsOf(part.element))));

/** Whether a group is rather a row, a box or a table: a chair has no repeated parts but its arms. */
function holdsSeveral(parts: readonly Figure[], largest: Figure): boolean {
  return parts.some((part) => {
    const others = parts.filter((other) => distance(part, other) > part.size / 2);
    if (carriesData(part.element) && others.some(({ element }) => carriesData(element)))
      return true;
    if (part.stretch > 1.7) return false;
    const twins = others.filter(
      ({ form, size }) => form === part.form && Math.abs(size / part.size - 1) < 0.08,
    ).length;
    const isSeatLike =
      part.form === 'round' || (part.form === 'solid' && part.size > 0.4 * largest.size);
    return twins >= (isSeatLike ? 1 : 2);
  });
}
