import { numbersIn } from './numbers.ts';
import { lengthOf } from './style.ts';
import { CONTAINERS, POSITION_ATTRIBUTES, type SvgElement } from './tree.ts';

/** For a drawing that takes its size from the page around it. */
const UNSTATED_SIDE = 1_000;

/** Gives a shape whose position is a share of its viewport that position, and its size, in units. */
export function resolvePercentages(shape: SvgElement): void {
  const [width, height] = viewportOf(shape.parent) ?? [];
  if (!width || !height) return;
  const diagonal = Math.hypot(width, height) / Math.SQRT2;
  const wholes = {
    cx: width,
    x: width,
    rx: width,
    width,
    cy: height,
    y: height,
    ry: height,
    height,
    r: diagonal,
  };
  const attributes = { ...shape.attributes };
  for (const [name, whole] of Object.entries(wholes)) {
    const share = /^(.+)%$/.exec(attributes[name]?.trim() ?? '')?.[1];
    if (share) attributes[name] = String((Number(share) * whole) / 100);
  }
  const [x, y] = POSITION_ATTRIBUTES.get(shape.name) ?? [];
  if (Number.isNaN(shape.x)) shape.x = lengthOf(attributes[x]);
  if (Number.isNaN(shape.y)) shape.y = lengthOf(attributes[y]);
  shape.attributes = attributes;
}

/** None inside a pattern, a mask or a symbol, where it depends on the place of use. */
function viewportOf(element: SvgElement | undefined): number[] | undefined {
  if (!element || !(CONTAINERS.has(element.name) || element.name === 'text')) return undefined;
  if (element.name !== 'svg') return viewportOf(element.parent);
  const { viewBox, width, height } = element.attributes;
  return viewBox
    ? numbersIn(viewBox).slice(2)
    : [width, height].map((side) => lengthOf(side) || UNSTATED_SIDE);
}
