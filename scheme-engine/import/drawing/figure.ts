import { bestOf } from '../statistics.ts';
import { GRAPHICS } from '../svg/allow-list.ts';
import { type Ring, ringsOf } from '../svg/outline.ts';
import { CONTAINERS, type SvgElement, walk } from '../svg/tree.ts';
import { type Measure, shapeOf } from './measure.ts';

/** One thing to the eye: a shape, or a small group of them such as a chair with its arms. */
export interface Figure extends Measure {
  /** Whose attributes and colour count. */
  readonly element: SvgElement;
  /** What draws all of it. */
  readonly body: SvgElement;
  /** The outermost element that holds no other figure. */
  owner: SvgElement;
  /** Where it is not the outline of `element`. Few are ever asked for. */
  readonly outline: (() => Ring) | undefined;
}

export const MOST_PARTS = 60;
export const LONGEST_THING = 2;

/** What shares a group with a figure's main shape, such as its number as text or as outlines. */
export function otherPartsOf({ element, owner }: Figure): SvgElement[] {
  const parts: SvgElement[] = [];
  if (owner === element) return parts;
  walk(owner, (part) => {
    const isDrawn = GRAPHICS.has(part.name) && !CONTAINERS.has(part.name);
    if (isDrawn && part !== element && parts.length < MOST_PARTS) parts.push(part);
  });
  return parts;
}

export function outlineOf({ outline, element }: Figure): Ring {
  if (outline) return outline();
  const rings = ringsOf(element);
  return bestOf(rings, (ring) => shapeOf([ring])?.moments.area ?? 0) ?? [];
}

export function figureOf(
  measure: Measure,
  element: SvgElement,
  body: SvgElement,
  outline?: () => Ring,
): Figure {
  const { x, y, form, size, stretch } = measure;
  return { x, y, form, size, stretch, element, body, owner: body, outline };
}
