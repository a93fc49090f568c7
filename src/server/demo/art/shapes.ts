/** SVG markup for a square of 600. Cards crop it, so whatever matters lies in the middle 400. */
export type Art = string;

export const CREAM = '#f7ecd7';
export const GOLD = '#eab54e';
export const CORAL = '#e8644a';
export const WINE = '#8c1d36';
export const TEAL = '#1f7a78';
export const NIGHT = '#151b3a';
export const INK = '#231b1a';

export const rect = (x: number, y: number, w: number, h: number, fill: string, round = 0): Art =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${round}" fill="${fill}"/>`;

export const circle = (x: number, y: number, r: number, fill: string): Art =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

export const ellipse = (x: number, y: number, rx: number, ry: number, fill: string): Art =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

export const ring = (x: number, y: number, r: number, colour: string, width: number): Art =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const shape = (path: string, fill: string): Art => `<path d="${path}" fill="${fill}"/>`;

export const line = (path: string, colour: string, width: number): Art =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const times = (count: number, draw: (index: number) => Art): Art =>
  Array.from({ length: count }, (_, i) => draw(i)).join('');

export interface Placing {
  readonly x?: number;
  readonly y?: number;
  readonly turn?: number;
  readonly scale?: number;
}

export const put = ({ x = 0, y = 0, turn = 0, scale = 1 }: Placing, ...art: Art[]): Art =>
  `<g transform="translate(${x} ${y})rotate(${turn})scale(${scale})">${art.join('')}</g>`;

export const CENTRE = { x: 300, y: 300 };

/** Repeats a drawing around its origin. */
export const around = (count: number, art: Art): Art =>
  times(count, (i) => `<g transform="rotate(${(i * 360) / count})">${art}</g>`);

/** A drawing and its reflection in the line x = 0. */
export const mirrored = (...art: Art[]): Art =>
  `${art.join('')}<g transform="scale(-1 1)">${art.join('')}</g>`;

export const ground = (colour: string): Art => rect(0, 0, 600, 600, colour);

/** A picture has one at most. */
export function sky(...colours: string[]): Art {
  const stops = colours.map(
    (colour, i) => `<stop offset="${i / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return `<linearGradient id="sky" x2="0" y2="1">${stops.join('')}</linearGradient>${ground('url(#sky)')}`;
}

/** From 0 to 1 in no visible order, and the same on every start. */
export const noise = (index: number): number => Math.abs(Math.sin(index * 12.9898) * 43_758.5) % 1;

export const specks = (count: number, colour: string, size = 2): Art =>
  times(count, (i) =>
    circle(noise(i) * 600, noise(i + 500) * 600, size * (0.4 + noise(i + 900)), colour),
  );

export const rays = (count: number, colour: string): Art =>
  around(count, shape(`M0 0L${-1100 / count} -700H${1100 / count}Z`, colour));

/** Fills all below a wavy line. */
export const waves = (y: number, height: number, length: number, fill: string, shift = 0): Art =>
  shape(
    `M${-shift} ${y}q${length / 2} ${-height} ${length} 0${`t${length} 0`.repeat(Math.ceil(900 / length))}V600H${-shift}Z`,
    fill,
  );

/** Light on water, narrowing towards the viewer. */
export const glitter = (x: number, y: number, width: number, colour: string): Art =>
  times(8, (i) => {
    const length = width * (1 - i / 9) * (0.7 + 0.3 * noise(i + 3));
    return rect(x - length / 2 + (noise(i) - 0.5) * 30, y + i * 20, length, 6, colour, 3);
  });

export const sparkle = (x: number, y: number, scale: number, colour: string): Art =>
  put({ x, y, scale }, shape('M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z', colour));

export function imageOf(
  art: readonly Art[],
  viewBox = '0 0 600 600',
): { type: string; body: Buffer } {
  const body = art.join('').replaceAll(/(\.\d\d)\d+(?![\de])/g, '$1');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;
  return { type: 'image/svg+xml', body: Buffer.from(svg) };
}
