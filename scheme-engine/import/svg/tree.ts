import { SaxesParser } from 'saxes';
import { identity, type Matrix, transform } from 'transformation-matrix';
import { HallError, type HallErrorCode } from '../../model/index.ts';
import { MAX_DEPTH, MAX_ELEMENTS } from '../limits.ts';
import { parseTransform } from './transform.ts';

export interface SvgElement {
  /** With its prefix, unless that is `svg:`. */
  readonly name: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: (SvgElement | string)[];
  readonly parent: SvgElement | undefined;
  /** From the element's own coordinates to the plan's. */
  readonly matrix: Matrix;
  /** Where its opening tag ends in the file. */
  readonly line: number;
  readonly column: number;
}

/** Elements whose text means something. Elsewhere it is indentation, and is not kept. */
const HOLDS_TEXT = new Set(['text', 'tspan', 'textPath', 'title']);

/** Entities that the file declares are never expanded: using one is an error. */
export function parseSvg(text: string): SvgElement {
  // XML 1.1 allows control characters that would make the backdrop malformed.
  const parser = new SaxesParser({ defaultXMLVersion: '1.0', forceXMLVersion: true, xmlns: false });
  const open: SvgElement[] = [];
  const roots: SvgElement[] = [];
  const matrixOf = matrixResolver();
  let elementCount = 0;

  const failure = (code: HallErrorCode, cause: string): HallError =>
    new HallError(code, `${cause} (${placeOf(parser)}).`);
  const keepText = (content: string): void => {
    const parent = open.at(-1);
    if (parent && HOLDS_TEXT.has(parent.name)) parent.children.push(content);
  };

  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '');
    throw failure('bad-xml', `The XML is malformed or cut short: ${cause}`);
  });
  parser.on('opentag', (tag) => {
    if (open.length === MAX_DEPTH) {
      throw failure('too-deep', `Elements are nested more than ${MAX_DEPTH} deep`);
    }
    if (++elementCount > MAX_ELEMENTS) {
      throw failure('too-large', `The drawing has more than ${MAX_ELEMENTS} elements`);
    }
    const { attributes } = tag;
    const name = tag.name.startsWith('svg:') ? tag.name.slice(4) : tag.name;
    const parent = open.at(-1);
    if (!parent && name !== 'svg') {
      throw failure('unknown-format', `The file holds <${name}>, not an SVG drawing`);
    }
    const matrix = matrixOf(parent, attributes.transform);
    if (!matrix) throw failure('bad-value', `The transform of <${name}> is malformed`);

    const { line, column } = parser;
    const element = { name, attributes, children: [], parent, matrix, line, column };
    (parent?.children ?? roots).push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', keepText);
  parser.on('cdata', keepText);
  parser.write(text).close();
  return roots[0];
}

/** Neighbouring seats mostly repeat one transform, so the last one parsed is remembered. */
function matrixResolver(): (parent?: SvgElement, attribute?: string) => Matrix | undefined {
  let lastAttribute: string | undefined;
  let lastMatrix: Matrix | undefined;
  return (parent, attribute) => {
    const outer = parent?.matrix ?? identity();
    if (attribute === undefined) return outer;
    if (attribute !== lastAttribute) lastMatrix = parseTransform(attribute);
    lastAttribute = attribute;
    return lastMatrix && transform(outer, lastMatrix);
  };
}

export function placeOf({ line, column }: Pick<SvgElement, 'line' | 'column'>): string {
  return `line ${line}, column ${column}`;
}

export function childElements(element: SvgElement): SvgElement[] {
  return element.children.filter((child) => typeof child !== 'string');
}

export function textOf(node: SvgElement | string): string {
  return typeof node === 'string' ? node : node.children.map(textOf).join('');
}

export function titleOf({ children }: SvgElement): string {
  const title = children.find((child) => typeof child !== 'string' && child.name === 'title');
  return title ? textOf(title).trim() : '';
}
