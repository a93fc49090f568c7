const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
/** So many digits make an exact whole number, and one division then rounds as `Number` does. */
const EXACT_DIGITS = 15;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const NINE = 0x39;
const LETTER_E = 0x65;
const LOWER_CASE = 0x20;

/** Where the number that `numberAt` last read ends. */
let end = 0;

/** The same as `Number`, and three times as quick for a plain decimal. */
export function numberOf(text: string): number {
  const value = text === '' ? 0 : numberAt(text, 0);
  return end === text.length ? value : Number(text);
}

/** The numbers of an SVG list, where `1-2.5.5` is three. */
export function numbersIn(text: string): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < MINUS || code > NINE) continue;
    const value = numberAt(text, at);
    if (Number.isNaN(value)) continue;
    numbers.push(value);
    at = end - 1;
  }
  return numbers;
}

/** NaN if none starts there. */
function numberAt(text: string, start: number): number {
  const isNegative = text.charCodeAt(start) === MINUS;
  let at = isNegative ? start + 1 : start;
  let code = 0;
  let digits = 0;
  let count = 0;
  let divisor = 0;
  for (; at < text.length; at++) {
    code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) {
      digits = 10 * digits + (code - ZERO);
      divisor *= 10;
      count++;
    } else if (code === POINT && divisor === 0) divisor = 1;
    else break;
  }
  end = at;
  if (count === 0) return NaN;
  if (count <= EXACT_DIGITS && (code | LOWER_CASE) !== LETTER_E)
    return (isNegative ? -digits : digits) / (divisor || 1);
  NUMBER.lastIndex = start;
  NUMBER.test(text);
  return Number(text.slice(start, (end = NUMBER.lastIndex)));
}
