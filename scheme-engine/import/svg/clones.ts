import { translate } from 'transformation-matrix';
import { HallError } from '../../model/index.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { MAX_DEPTH, MAX_ELEMENTS } from '../limits.ts';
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
  const targetAt = rememberLast((href: string) =>
    href.startsWith('#') ? byId.get(href.slice(1)) : undefined,
  );
  const targetOf: TargetOf = (element) =>
    element.name === 'use' ? targetAt(hrefOf(element)) : undefined;
  checkUnfoldedSize(root, targetOf);

  const templateOf = rememberLast((target: SvgElement) =>
    rememberLast((width?: string, height?: string) => template(target, width, height)),
  );

  function unfold(element: SvgElement, outer: SvgElement): void {
    const target = targetOf(element);
    if (target) {
      const { width, height } = element.attributes;
      element.name = 'g';
      element.transform = compose(element.transform, translate(element.x || 0, element.y || 0));
      element.matrix = placed(outer.matrix, element.transform);
      element.children = [copyOf(templateOf(target)(width, height), element, nextSerial)];
    }
    if (CONTAINERS.has(element.name)) unfoldChildren(element);
  }
  function unfoldChildren(element: SvgElement): void {
    for (const child of element.children) if (typeof child !== 'string') unfold(child, element);
  }
  unfoldChildren(root);
}

/** What a `<use>` of the given size draws. */
function template(original: SvgElement, width?: string, height?: string): SvgElement {
  // Its id says nothing of any one copy.
  const { id: _id, ...attributes } = original.attributes;
  if (original.name !== 'symbol') return { ...original, attributes };
  const size = { width: width ?? attributes.width, height: height ?? attributes.height };
  const viewport = viewportMatrix({ ...attributes, ...size });
  return { ...original, attributes, name: 'g', transform: viewport };
}

function copyOf(original: SvgElement, parent: SvgElement, nextSerial: () => number): SvgElement {
  const { name, attributes, x, y, children, title, rules, transform, line, column } = original;
  // Spelled out, since a spread takes several times as long.
  const copy: SvgElement = {
    serial: nextSerial(),
    name,
    attributes,
    x,
    y,
    children,
    parent,
    title,
    rules,
    transform,
    matrix: placed(parent.matrix, transform),
    line,
    column,
  };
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
