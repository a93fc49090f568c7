import { rememberLast } from '../../model/remember-last.ts';
import { numberOf } from './numbers.ts';
import type { Declarations, SvgElement } from './tree.ts';

export const IMPORTANT = '!important';

const PIXELS_IN = new Map([
  ['px', 1],
  ['pt', 96 / 72],
  ['pc', 16],
  ['in', 96],
  ['cm', 96 / 2.54],
  ['mm', 96 / 25.4],
]);

const NONE: Declarations = new Map();
const REMEMBERED_STYLES = 256;
/** A plan's seats and their groups share a few styles, in any order. */
const parsed = new Map<string, Declarations>();
const declarationsIn = rememberLast((style: string) => {
  const declarations = parsed.get(style) ?? parseDeclarations(style);
  if (parsed.size > REMEMBERED_STYLES) parsed.clear();
  parsed.set(style, declarations);
  return declarations;
});

/** What the element's `style` attribute says. */
export function declarationsOf({ attributes: { style } }: SvgElement): Declarations {
  return style === undefined ? NONE : declarationsIn(style);
}

function parseDeclarations(style: string): Declarations {
  const declarations = new Map<string, string>();
  for (const declaration of style.split(';')) {
    const colon = declaration.indexOf(':');
    if (colon < 0) continue;
    const value = declaration.slice(colon + 1).replace(IMPORTANT, '');
    declarations.set(declaration.slice(0, colon).trim().toLowerCase(), value.trim());
  }
  return declarations;
}

/** A property as set on the element itself: by its style, a style sheet or an attribute. */
export function ownProperty(element: SvgElement, name: string): string | undefined {
  const { attributes, rules } = element;
  const styled =
    attributes.style === undefined ? undefined : declarationsIn(attributes.style).get(name);
  return styled ?? rules?.get(name) ?? attributes[name];
}

export function inheritedProperty(element: SvgElement, name: string): string | undefined {
  for (let at: SvgElement | undefined = element; at; at = at.parent) {
    const value = ownProperty(at, name);
    if (value !== undefined && value !== 'inherit') return value;
  }
  return undefined;
}

/** True of most neighbouring seats, and quick to tell. */
export const areStyledAlike = (a: SvgElement, b: SvgElement): boolean =>
  a.attributes === b.attributes && a.parent === b.parent;

export function fillOf(shape: SvgElement): string {
  const fill = inheritedProperty(shape, 'fill');
  return (fill === 'currentColor' ? inheritedProperty(shape, 'color') : fill) ?? 'black';
}

export const isHidden = (element: SvgElement): boolean =>
  ownProperty(element, 'display') === 'none';

/** In user units: 0 if absent, NaN if malformed or relative to something else. */
export function lengthOf(text = '0'): number {
  const plain = numberOf(text);
  if (!Number.isNaN(plain)) return plain;
  const unit = text.trimEnd().slice(-2);
  return Number(text.trimEnd().slice(0, -2)) * (PIXELS_IN.get(unit) ?? NaN);
}
