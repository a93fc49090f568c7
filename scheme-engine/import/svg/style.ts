import type { SvgElement } from './tree.ts';

type Declarations = ReadonlyMap<string, string>;

const PIXELS_IN = new Map([
  ['px', 1],
  ['pt', 96 / 72],
  ['pc', 16],
  ['in', 96],
  ['cm', 96 / 2.54],
  ['mm', 96 / 25.4],
]);

/** Neighbouring seats mostly repeat one style, so the last one parsed is remembered. */
let last: { style: string; declarations: Declarations } = { style: '', declarations: new Map() };

export function declarationsOf({ attributes: { style = '' } }: SvgElement): Declarations {
  if (style !== last.style) last = { style, declarations: parseDeclarations(style) };
  return last.declarations;
}

function parseDeclarations(style: string): Declarations {
  const declarations = new Map<string, string>();
  for (const declaration of style.split(';')) {
    const colon = declaration.indexOf(':');
    if (colon < 0) continue;
    const value = declaration.slice(colon + 1).replace('!important', '');
    declarations.set(declaration.slice(0, colon).trim().toLowerCase(), value.trim());
  }
  return declarations;
}

/** A property as set on the element itself. Its `style` outranks its attributes. */
export function ownProperty(element: SvgElement, name: string): string | undefined {
  return declarationsOf(element).get(name) ?? element.attributes[name];
}

/** Every child asks its ancestors the same questions. */
const ancestorStyles = new WeakMap<SvgElement, Declarations>();

export function inheritedProperty(element: SvgElement, name: string): string | undefined {
  let value = ownProperty(element, name);
  for (
    let above = element.parent;
    above && (value ?? 'inherit') === 'inherit';
    above = above.parent
  ) {
    const declarations = ancestorStyles.get(above) ?? declarationsOf(above);
    ancestorStyles.set(above, declarations);
    value = declarations.get(name) ?? above.attributes[name];
  }
  return value;
}

export const isHidden = (element: SvgElement): boolean =>
  ownProperty(element, 'display') === 'none';

/** In user units: 0 if absent, NaN if malformed or relative to something else. */
export function lengthOf(text = '0'): number {
  const plain = Number(text);
  if (!Number.isNaN(plain)) return plain;
  const unit = text.trimEnd().slice(-2);
  return Number(text.trimEnd().slice(0, -2)) * (PIXELS_IN.get(unit) ?? NaN);
}
