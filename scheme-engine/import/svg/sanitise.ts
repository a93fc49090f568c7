import type { Matrix } from 'transformation-matrix';
import {
  ATTRIBUTES,
  DEFINITIONS,
  GRAPHICS,
  INHERITED_PROPERTIES,
  isSelfContained,
  METADATA,
  OWN_PROPERTIES,
} from './allow-list.ts';
import { declarationsOf, isHidden } from './style.ts';
import { CONTAINERS, placeOf, POSITION_ATTRIBUTES, type SvgElement } from './tree.ts';

/** An element that passed the allow-list, with its style turned into attributes. */
export interface SafeElement {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: readonly (SafeElement | string)[];
  readonly source: SvgElement;
}

export interface Sanitised {
  readonly root: SafeElement | undefined;
  /** What was taken out that might have drawn or done something, each with its place. */
  readonly removed: readonly string[];
}

/** Copies what the allow-list knows. Nothing is ever passed through for not being known as harmful. */
export function sanitise(
  drawing: SvgElement,
  isOmitted: (element: SvgElement) => boolean,
): Sanitised {
  const removed: string[] = [];

  function copy(source: SvgElement): SafeElement | undefined {
    if (isOmitted(source) || isHidden(source)) return undefined;
    const isWrapper = CONTAINERS.has(source.name);
    const name = isWrapper ? 'g' : source.name;
    if (!GRAPHICS.has(name) && !DEFINITIONS.has(name)) {
      const isEditorData = name.includes(':') || METADATA.has(name);
      if (!isEditorData) removed.push(`<${name}> at ${placeOf(source)}`);
      return undefined;
    }

    const children: (SafeElement | string)[] = [];
    for (const child of source.children) {
      const kept = typeof child === 'string' ? child : copy(child);
      if (kept !== undefined) children.push(kept);
    }
    const needsChildren = name === 'g' || name === 'defs' || name === 'text';
    if (needsChildren && children.length === 0) return undefined;
    const attributes = safeAttributes(source, isWrapper);
    const needsTarget = name === 'use' || name === 'image';
    if (needsTarget && !attributes.has('href')) return undefined;
    return { name, attributes, children, source };
  }

  function safeAttributes(source: SvgElement, isWrapper: boolean): Map<string, string> {
    const attributes = new Map<string, string>();
    const refuse = (key: string): unknown =>
      removed.push(`${key} of <${source.name}> at ${placeOf(source)}`);
    const offer = (key: string, value: string): unknown =>
      isSelfContained(source.name, key, value) ? attributes.set(key, value) : refuse(key);
    for (const [written, value] of writtenAttributes(source)) {
      const key = written === 'xlink:href' ? 'href' : written;
      const applies = !isWrapper || key === 'id' || key === 'xml:space';
      if (isProperty(key) || (ATTRIBUTES.has(key) && applies)) offer(key, value.trim());
      else if (key.startsWith('on')) refuse(key);
    }
    for (const [key, value] of [...(source.rules ?? []), ...declarationsOf(source)]) {
      if (isProperty(key)) offer(key, value);
    }
    if (source.transform) attributes.set('transform', matrixText(source.transform));
    return attributes;
  }

  return { root: copy(drawing), removed };
}

function writtenAttributes({ name, attributes, x, y }: SvgElement): [string, string][] {
  const position = POSITION_ATTRIBUTES.get(name) ?? [];
  return Object.entries(attributes).map(([key, value]) => [
    key,
    value || String([x, y][position.indexOf(key)] ?? ''),
  ]);
}

const matrixText = ({ a, b, c, d, e, f }: Matrix): string =>
  `matrix(${[a, b, c, d, e, f].map((value) => Number(value.toPrecision(7))).join(' ')})`;

const isProperty = (name: string): boolean =>
  INHERITED_PROPERTIES.has(name) || OWN_PROPERTIES.has(name);

export function safeChildElements(element: SafeElement): SafeElement[] {
  return element.children.filter((child) => typeof child !== 'string');
}
