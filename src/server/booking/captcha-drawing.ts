import { PNG } from 'pngjs';

const WIDTH = 264;
const HEIGHT = 88;
const MARGIN = 22;
const PAPER = 244;
const INK = 40;

type Point = readonly [x: number, y: number];

/** Each digit is one stroke through points on a grid 4 wide and 8 high. A 1 would pass for a 7. */
const STROKES: Readonly<Record<string, string>> = {
  0: '20 10 02 06 18 38 46 42 30 20',
  2: '02 10 30 42 34 08 08 48',
  3: '01 10 30 42 34 14 14 34 46 38 18 07',
  4: '38 30 30 06 06 46',
  5: '40 00 00 04 04 13 33 45 47 38 18 07',
  6: '40 20 02 06 18 38 46 34 14 06',
  7: '00 40 40 18',
  8: '24 02 10 30 42 24 06 18 38 46 24',
  9: '42 34 14 02 10 30 42 46 28 08',
};
export const DIGITS = Object.keys(STROKES);

const around = (middle: number, spread: number): number =>
  middle + (2 * Math.random() - 1) * spread;

/** Image markup that holds only pixels: outlines, however shaken, can be matched by their shape. */
export function drawCode(code: string): string {
  const pixels = Buffer.alloc(WIDTH * HEIGHT).map(() => around(PAPER, 3));
  const step = (WIDTH - 2 * MARGIN) / code.length;
  for (const [i, digit] of code.split('').entries()) {
    const centre: Point = [around(MARGIN + (i + 0.5) * step, 3), around(HEIGHT / 2, 10)];
    stroke(pixels, rounded(rounded(placed(digit, centre))), around(2.1, 0.3));
  }
  for (let i = 0; i < 3; i++) {
    const across = [0, 1, 2, 3, 4].map((x): Point => [(x * WIDTH) / 4, around(HEIGHT / 2, 40)]);
    stroke(pixels, rounded(rounded(rounded(across))), 0.9);
  }

  const bitmap = { width: WIDTH, height: HEIGHT, data: pixels } as PNG;
  const png = PNG.sync.write(bitmap, { colorType: 0, inputColorType: 0, inputHasAlpha: false });
  const size = `width="${WIDTH}" height="${HEIGHT}"`;
  const image = `<image ${size} href="data:image/png;base64,${png.toString('base64')}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`;
}

function placed(digit: string, [x, y]: Point): Point[] {
  const [turn, wide, high] = [around(0, 0.3), around(6.2, 0.8), around(5.4, 0.7)];
  return STROKES[digit].split(' ').map(([column, row]) => {
    const dx = around(Number(column) - 2, 0.15) * wide;
    const dy = around(Number(row) - 4, 0.15) * high;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    return [x + dx * cos - dy * sin, y + dx * sin + dy * cos];
  });
}

const along = ([x0, y0]: Point, [x1, y1]: Point, share: number): Point => [
  x0 + (x1 - x0) * share,
  y0 + (y1 - y0) * share,
];

/** Cuts every corner, but for those whose point is given twice. */
function rounded(points: readonly Point[]): Point[] {
  const cuts = points
    .slice(1)
    .flatMap((end, i) => [along(points[i], end, 0.25), along(points[i], end, 0.75)]);
  return [points[0], ...cuts, points.at(-1)!];
}

function stroke(pixels: Uint8Array, points: readonly Point[], radius: number): void {
  for (const [i, end] of points.slice(1).entries()) {
    const dots = Math.ceil(Math.hypot(end[0] - points[i][0], end[1] - points[i][1]));
    for (let n = 0; n < dots; n++) dot(pixels, along(points[i], end, n / dots), radius);
  }
}

function dot(pixels: Uint8Array, [cx, cy]: Point, radius: number): void {
  const reach = radius + 1;
  for (let y = Math.max(0, Math.floor(cy - reach)); y < Math.min(HEIGHT, cy + reach); y++) {
    for (let x = Math.max(0, Math.floor(cx - reach)); x < Math.min(WIDTH, cx + reach); x++) {
      const cover = Math.min(1, radius + 0.5 - Math.hypot(x - cx, y - cy));
      const at = y * WIDTH + x;
      if (cover > 0) pixels[at] = Math.min(pixels[at], PAPER + (INK - PAPER) * cover);
    }
  }
}
