import type { Matrix } from 'transformation-matrix';
import type { HallErrorParams } from '../../model/index.ts';

export type Declarations = ReadonlyMap<string, string>;

export interface SvgElement {
  /** No other element of the drawing has the same, not even a clone. */
  readonly serial: number;
  /** With its prefix, unless that is `svg:`. */
  name: string;
  /** Elements may share them. A position that `x` and `y` hold is blank here. */
  attributes: Readonly<Partial<Record<string, string>>>;
  /** The centre of a disc, the corner of a box or the start of text. NaN if it is not one length. */
  x: number;
  y: number;
  /** Without the `<title>`. */
  children: readonly (SvgElement | string)[];
  readonly parent: SvgElement | undefined;
  title: string;
  /** What style sheets say of it. */
  rules: Declarations | undefined;
  /** From the element's own coordinates to its parent's, if they differ. */
  transform: Matrix | undefined;
  /** From the element's own coordinates to the plan's. */
  matrix: Matrix;
  /** Where its opening tag ends in the file. */
  readonly line: number;
  readonly column: number;
}

export type Place = Pick<SvgElement, 'line' | 'column'>;

/** They draw their children and nothing else. */
export const CONTAINERS: ReadonlySet<string> = new Set(['svg', 'g', 'a', 'switch']);

const CENTRE = ['cx', 'cy'];
const CORNER = ['x', 'y'];
/** The attributes that an element's `x` and `y` come from. */
export const POSITION_ATTRIBUTES: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    circle: CENTRE,
    ellipse: CENTRE,
    rect: CORNER,
    image: CORNER,
    use: CORNER,
    text: CORNER,
    tspan: CORNER,
  }),
);

/** Many times quicker than a `Set`, for the hundred thousand seats of a stadium. */
export class ElementSet {
  #flags = new Uint8Array(0);

  add({ serial }: SvgElement): void {
    if (serial >= this.#flags.length) {
      const grown = new Uint8Array(2 * serial + 1);
      grown.set(this.#flags);
      this.#flags = grown;
    }
    this.#flags[serial] = 1;
  }

  has({ serial }: SvgElement): boolean {
    return serial < this.#flags.length && this.#flags[serial] === 1;
  }
}

export const placeOf = ({ line, column }: Place): string => `line ${line}, column ${column}`;
export const placeParams = ({ line, column }: Place): HallErrorParams => ({ line, column });

export function childElements(element: SvgElement): SvgElement[] {
  return element.children.filter((child) => typeof child !== 'string');
}

export function textOf(node: SvgElement | string): string {
  return typeof node === 'string' ? node : node.children.map(textOf).join('');
}

/** Visits an element and all below it, in the order of the file. */
export function walk(element: SvgElement, visit: (element: SvgElement) => void): void {
  visit(element);
  for (const child of element.children) if (typeof child !== 'string') walk(child, visit);
}

/** Where ids repeat, the first counts. */
export function elementsById(root: SvgElement): Map<string, SvgElement> {
  const byId = new Map<string, SvgElement>();
  walk(root, (element) => {
    const { id } = element.attributes;
    if (id !== undefined && !byId.has(id)) byId.set(id, element);
  });
  return byId;
}

export const hrefOf = ({ attributes }: SvgElement): string =>
  attributes.href ?? attributes['xlink:href'] ?? '';
