import { identity, type Matrix, rotateDEG, scale, skew, translate } from 'transformation-matrix';
import { numbersIn } from './numbers.ts';
import { lengthOf } from './style.ts';
import type { SvgElement } from './tree.ts';

const DEGREE = Math.PI / 180;
const STEP = /[\s,]*([a-zXY]+)\s*\(([-+.,\deE\s]*)\)/y;
const ARGUMENT_COUNTS = new Map(
  Object.entries({
    matrix: [6],
    translate: [1, 2],
    scale: [1, 2],
    rotate: [1, 3],
    skewX: [1],
    skewY: [1],
  }),
);

/**
 * The matrix of a `transform` attribute, or undefined if it is malformed. The matrix library's own
 * parser refuses the short forms that minifiers write, and takes longer than parsing all the XML.
 */
export function parseTransform(attribute: string): Matrix | undefined {
  const text = attribute.trim();
  if (text === '' || text === 'none') return identity();
  let matrix: Matrix | undefined;
  for (STEP.lastIndex = 0; STEP.lastIndex < text.length;) {
    const match = STEP.exec(text);
    const step = match && stepMatrix(match[1], numbersIn(match[2]));
    if (!step) return undefined;
    matrix = compose(matrix, step);
  }
  return matrix;
}

function stepMatrix(name: string, values: readonly number[]): Matrix | undefined {
  const [a, b, c, d, e, f] = values;
  if (!ARGUMENT_COUNTS.get(name)?.includes(values.length)) return undefined;
  switch (name) {
    case 'translate':
      return translate(a, b);
    case 'scale':
      return scale(a, b);
    case 'rotate':
      return rotateDEG(a, b, c);
    case 'skewX':
      return skew(a * DEGREE, 0);
    case 'skewY':
      return skew(0, a * DEGREE);
    default:
      return { a, b, c, d, e, f };
  }
}

/** How many times longer the matrix makes a line, averaged over directions. */
export const scaleOf = ({ a, b, c, d }: Matrix): number => Math.sqrt(Math.abs(a * d - b * c));

/** `inner`, then `outer` if there is one. */
export const compose = (outer: Matrix | undefined, inner: Matrix): Matrix =>
  outer ? placed(outer, inner) : inner;

/** An element's matrix. Without a transform of its own, it shares its parent's. */
export function placed(outer: Matrix, own: Matrix | undefined): Matrix {
  if (!own || isIdentity(own)) return outer;
  if (isIdentity(outer)) return own;
  const { a, b, c, d, e, f } = outer;
  return {
    a: a * own.a + c * own.b,
    b: b * own.a + d * own.b,
    c: a * own.c + c * own.d,
    d: b * own.c + d * own.d,
    e: a * own.e + c * own.f + e,
    f: b * own.e + d * own.f + f,
  };
}

const isIdentity = ({ a, b, c, d, e, f }: Matrix): boolean =>
  e === 0 && f === 0 && a === 1 && b === 0 && c === 0 && d === 1;

/** How a nested `<svg>` or a `<symbol>` fits its view box into the room that it is given. */
export function viewportMatrix(attributes: SvgElement['attributes']): Matrix {
  const [x, y] = [attributes.x, attributes.y].map((text) => lengthOf(text) || 0);
  const [left, top, boxWidth, boxHeight] = numbersIn(attributes.viewBox ?? '');
  if (!(boxWidth > 0 && boxHeight > 0)) return translate(x, y);
  const width = lengthOf(attributes.width) || boxWidth;
  const height = lengthOf(attributes.height) || boxHeight;
  const fit = attributes.preserveAspectRatio ?? '';
  const even = (fit.includes('slice') ? Math.max : Math.min)(width / boxWidth, height / boxHeight);
  const [a, d] = fit.includes('none') ? [width / boxWidth, height / boxHeight] : [even, even];
  const share = (axis: string): number =>
    fit.includes(`${axis}Min`) ? 0 : fit.includes(`${axis}Max`) ? 1 : 0.5;
  const e = x + share('x') * (width - a * boxWidth) - a * left;
  const f = y + share('Y') * (height - d * boxHeight) - d * top;
  return { a, b: 0, c: 0, d, e, f };
}
