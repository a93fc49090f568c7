import { translate } from 'transformation-matrix';
import { HallError } from '../../model/index.ts';
import { MAX_DEPTH, MAX_ELEMENTS } from '../limits.ts';
import { lengthOf } from './style.ts';
import { compose, placed, viewportMatrix } from './transform.ts';
import {
  childElements,
  CONTAINERS,
  elementsById,
  hrefOf,
  placeOf,
  placeParams,
  type SvgElement,
} from './tree.ts';

type TargetOf = (use: SvgElement) => SvgElement | undefined;

/**
 * Turns each `<use>` that is drawn into a group around a copy of its original, so that nothing
 * later needs to know whether a seat, a row or half the hall was cloned.
 */
export function unfoldClones(root: SvgElement, elementCount: number): void {
  let serial = elementCount;
  const nextSerial = (): number => ++serial;
  const byId = elementsById(root);
  const targetOf: TargetOf = (element) => {
    const href = element.name === 'use' ? hrefOf(element) : '';
    return href.startsWith('#') ? byId.get(href.slice(1)) : undefined;
  };
  checkUnfoldedSize(root, targetOf);

  function unfold(element: SvgElement, outer: SvgElement): void {
    const target = targetOf(element);
    if (target) {
      const { x, y } = element.attributes;
      element.name = 'g';
      element.transform = compose(element.transform, translate(lengthOf(x) || 0, lengthOf(y) || 0));
      element.matrix = placed(outer.matrix, element.transform);
      // A template's id says nothing of any one copy.
      const { id: _id, ...attributes } = target.attributes;
      element.children = [copyOf({ ...target, attributes }, element, nextSerial)];
    }
    if (CONTAINERS.has(element.name)) unfoldChildren(element);
  }
  function unfoldChildren(element: SvgElement): void {
    for (const child of element.children) if (typeof child !== 'string') unfold(child, element);
  }
  unfoldChildren(root);
}

function copyOf(original: SvgElement, parent: SvgElement, nextSerial: () => number): SvgElement {
  const copy = { ...original, parent, serial: nextSerial() };
  if (original.name === 'symbol') {
    const { width = original.attributes.width, height = original.attributes.height } =
      parent.attributes;
    copy.name = 'g';
    copy.transform = viewportMatrix({ ...original.attributes, width, height });
  }
  copy.matrix = placed(parent.matrix, copy.transform);
  if (original.children.length > 0) {
    copy.children = original.children.map((child) =>
      typeof child === 'string' ? child : copyOf(child, copy, nextSerial),
    );
  }
  return copy;
}

/** A few lines of clones of clones can ask for billions of shapes, so they are counted first. */
function checkUnfoldedSize(root: SvgElement, targetOf: TargetOf): void {
  const known = new Map<SvgElement, { size: number; height: number }>();
  function measure(element: SvgElement, depth: number): { size: number; height: number } {
    const measured = known.get(element);
    if (depth + (measured?.height ?? 1) > MAX_DEPTH) throw tooDeep(element);
    if (measured) return measured;
    const total = { size: 1, height: 1 };
    const target = targetOf(element);
    for (const inner of target ? [target] : childElements(element)) {
      const { size, height } = measure(inner, depth + 1);
      if (target) known.set(target, { size, height });
      total.size += size;
      total.height = Math.max(total.height, height + 1);
      if (total.size > MAX_ELEMENTS) throw tooMany(element, MAX_ELEMENTS);
    }
    return total;
  }
  measure(root, 0);
}

export function tooDeep(element: SvgElement): HallError {
  const cause = `References go round in a circle, or more than ${MAX_DEPTH} deep`;
  const params = { ...placeParams(element), limit: MAX_DEPTH };
  return new HallError('too-deep', `${cause} (${placeOf(element)}).`, params);
}

export function tooMany(element: SvgElement, limit: number): HallError {
  const cause = `Counting every clone, the drawing has more than ${limit} shapes`;
  const params = { ...placeParams(element), limit };
  return new HallError('too-complex', `${cause} (${placeOf(element)}).`, params);
}
