import type { Box } from '../../model/index.ts';
import { type Problem, problemOf } from '../problem.ts';
import { DEFINITIONS, INHERITED_PROPERTIES } from './allow-list.ts';
import { extentOf } from './extent.ts';
import { isDefinition, referencedElements } from './references.ts';
import { safeChildElements, type SafeElement, sanitise } from './sanitise.ts';
import type { SvgElement } from './tree.ts';

export interface Backdrop {
  readonly markup: string;
  readonly box: Box | undefined;
  readonly problems: readonly Problem[];
}

type Properties = ReadonlyMap<string, string>;

/** Editors spell these out on every shape. */
const INITIAL_VALUES: Properties = new Map(
  Object.entries({
    'fill-opacity': '1',
    'fill-rule': 'nonzero',
    stroke: 'none',
    'stroke-opacity': '1',
    'stroke-linecap': 'butt',
    'stroke-linejoin': 'miter',
    'stroke-miterlimit': '4',
    'stroke-dasharray': 'none',
    'stroke-dashoffset': '0',
    'font-style': 'normal',
    'font-variant': 'normal',
    'font-weight': 'normal',
    'font-stretch': 'normal',
    'text-anchor': 'start',
  }),
);

/** These build on the inherited value, so repeating one changes the result. */
const RELATIVE_VALUE = /(?:%|em|ex|er)$/;

/** A drawing without its seats, as markup that is safe to show to buyers. */
export function backdropOf(
  drawing: SvgElement,
  isOmitted: (element: SvgElement) => boolean,
  places?: Box,
): Backdrop {
  const { root, removed } = sanitise(drawing, isOmitted);
  return {
    markup: root ? write(root, INITIAL_VALUES, referencedElements(root)) : '',
    box: root && extentOf(root, places),
    problems: problemOf('backdrop-trimmed', removed),
  };
}

function write(
  element: SafeElement,
  outer: Properties,
  referenced: ReadonlySet<SafeElement>,
): string {
  const { name } = element;
  // What is reused inherits from the place of use, so nothing can be taken as known inside it.
  const inherited = new Map(referenced.has(element) || DEFINITIONS.has(name) ? [] : outer);
  let attributes = '';
  for (const [key, value] of element.attributes) {
    if (key === 'id' && !referenced.has(element)) continue;
    if (inherited.get(key) === value && !RELATIVE_VALUE.test(value)) continue;
    if (INHERITED_PROPERTIES.has(key)) inherited.set(key, value);
    attributes += ` ${key}="${escape(key === 'font-family' ? withFallback(value) : value)}"`;
  }
  const content = element.children
    .map((child) => {
      if (typeof child === 'string') return escape(child);
      const isUnused = isDefinition(child, element) && !holdsAny(child, referenced);
      return isUnused ? '' : write(child, inherited, referenced);
    })
    .join('');
  if (name === 'g' && (attributes === '' || content === '')) return content;
  return content === '' ? `<${name}${attributes}/>` : `<${name}${attributes}>${content}</${name}>`;
}

const holdsAny = (element: SafeElement, wanted: ReadonlySet<SafeElement>): boolean =>
  wanted.has(element) || safeChildElements(element).some((child) => holdsAny(child, wanted));

/** Buyers seldom have the designer's font, and without a fallback would get Times. */
const withFallback = (fonts: string): string =>
  /(?:serif|monospace|inherit)$/.test(fonts) ? fonts : `${fonts},sans-serif`;

export const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
