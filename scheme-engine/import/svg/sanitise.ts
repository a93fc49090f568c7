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
import { placeOf, type SvgElement } from './tree.ts';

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

/** Only their children show, so they become plain groups. */
const WRAPPERS = new Set(['a', 'switch']);

/** Copies what the allow-list knows. Nothing is ever passed through for not being known as harmful. */
export function sanitise(drawing: SvgElement, omitted: ReadonlySet<SvgElement>): Sanitised {
  const removed: string[] = [];

  function copy(source: SvgElement): SafeElement | undefined {
    if (omitted.has(source) || isHidden(source)) return undefined;
    const isWrapper = source === drawing || WRAPPERS.has(source.name);
    const name = isWrapper ? 'g' : source.name;
    if (!GRAPHICS.has(name) && !DEFINITIONS.has(name)) {
      const isEditorData = name.includes(':') || METADATA.has(name);
      if (!isEditorData) removed.push(`<${name}> at ${placeOf(source)}`);
      return undefined;
    }

    const attributes = new Map<string, string>();
    const offer = (key: string, value: string): void => {
      if (isSelfContained(name, key, value)) attributes.set(key, value);
      else removed.push(`${key} of <${source.name}> at ${placeOf(source)}`);
    };
    for (const [written, value = ''] of Object.entries(source.attributes)) {
      const key = written === 'xlink:href' ? 'href' : written;
      const applies = !isWrapper || key === 'id' || key === 'transform' || key === 'xml:space';
      if (isProperty(key) || (ATTRIBUTES.has(key) && applies)) offer(key, value.trim());
      else if (key.startsWith('on'))
        removed.push(`${key} of <${source.name}> at ${placeOf(source)}`);
    }
    for (const [key, value] of declarationsOf(source)) if (isProperty(key)) offer(key, value);

    const children = source.children
      .map((child) => (typeof child === 'string' ? child : copy(child)))
      .filter((child) => child !== undefined);
    const needsChildren = name === 'g' || name === 'defs' || name === 'text';
    const needsTarget = name === 'use' || name === 'image';
    if (needsChildren && children.length === 0) return undefined;
    if (needsTarget && !attributes.has('href')) return undefined;
    return { name, attributes, children, source };
  }

  return { root: copy(drawing), removed };
}

const isProperty = (name: string): boolean =>
  INHERITED_PROPERTIES.has(name) || OWN_PROPERTIES.has(name);

export function safeChildElements(element: SafeElement): SafeElement[] {
  return element.children.filter((child) => typeof child !== 'string');
}
