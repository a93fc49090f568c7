import {
  identity,
  type Matrix,
  rotateDEG,
  scale,
  skew,
  transform,
  translate,
} from 'transformation-matrix';

const DEGREE = Math.PI / 180;
const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi;
const STEP = /[\s,]*([a-zXY]+)\s*\(([-+.,\deE\s]*)\)/y;

/** The numbers of an SVG list, where `1-2.5.5` is three. */
export const numbersIn = (text: string): number[] => text.match(NUMBER)?.map(Number) ?? [];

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
    matrix = matrix ? transform(matrix, step) : step;
  }
  return matrix;
}

function stepMatrix(name: string, values: readonly number[]): Matrix | undefined {
  const [a, b, c, d, e, f] = values;
  switch (`${name} ${values.length}`) {
    case 'matrix 6':
      return { a, b, c, d, e, f };
    case 'translate 1':
    case 'translate 2':
      return translate(a, b);
    case 'scale 1':
    case 'scale 2':
      return scale(a, b);
    case 'rotate 1':
    case 'rotate 3':
      return rotateDEG(a, b, c);
    case 'skewX 1':
      return skew(a * DEGREE, 0);
    case 'skewY 1':
      return skew(0, a * DEGREE);
    default:
      return undefined;
  }
}

/** How many times longer the matrix makes a line, averaged over directions. */
export const scaleOf = ({ a, b, c, d }: Matrix): number => Math.sqrt(Math.abs(a * d - b * c));
