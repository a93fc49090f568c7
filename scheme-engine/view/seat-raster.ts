import { rgb } from 'd3-color';
import { type Box, boxHeight, boxWidth, growBox, type Hall, indexOf } from '../model/index.ts';
import { type Camera, visibleBox } from './camera.ts';
import {
  type DiscStamps,
  discStamps,
  PHASES,
  stampReach,
  SUBPIXEL_BITS,
  SUBPIXELS,
} from './disc-stamps.ts';
import { TAKEN_SCALE } from './legibility.ts';
import { rememberLast } from '../model/remember-last.ts';
import { TAKEN } from './types.ts';

/** In canvas pixels. Larger seats are so few that the canvas draws them faster. */
export const MAX_STAMP_RADIUS = 14;

/** Below this radius in canvas pixels, seats lie closer together than pixels do. */
const MAX_SPECK_RADIUS = 0.42;

/** With more of the hall in view, trying every seat is quicker than asking the index. */
const UNINDEXED_SHARE = 0.25;
const areaOf = (box: Box): number => boxWidth(box) * boxHeight(box);

/** Faster code from the JIT takes over between calls, which matters on the first paint. */
const BATCH = 256;

/** A border of pixels around the picture takes the seats that its edge cuts, with no clipping. */
export const BORDER = 2 * stampReach(MAX_STAMP_RADIUS) + 2;

/** RGBA bytes, as in an `ImageData`, with `BORDER` on every side. */
export interface Raster {
  readonly data: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
}

/** Specks would leave a far hall pale, so they grow until they almost touch. */
export function drawnRadius(radius: number): number {
  return radius * (1 + 0.25 * Math.min(1, Math.max(0, 2.5 - radius) / 1.5));
}

/** Stamps a disc for each visible seat into a clear raster. The cost follows the pixels covered. */
export function rasteriseSeats(
  raster: Raster,
  hall: Hall,
  paints: Uint8Array,
  paintColours: readonly string[],
  camera: Camera,
  pixelRatio: number,
): void {
  const radius = drawnRadius(hall.seatRadius * camera.k * pixelRatio);
  const stride = raster.width;
  const colours = packColours(paintColours);
  const pixels = new Int32Array(raster.data.buffer, 0, stride * raster.height);

  // Positions are in subpixels from the raster's corner.
  const inset = BORDER - stampReach(radius) - 1;
  const placing: Placing = {
    scale: camera.k * pixelRatio * SUBPIXELS,
    shiftX: (camera.x * pixelRatio + BORDER) * SUBPIXELS,
    shiftY: (camera.y * pixelRatio + BORDER) * SUBPIXELS,
    min: inset * SUBPIXELS,
    maxX: (raster.width - inset) * SUBPIXELS,
    maxY: (raster.height - inset) * SUBPIXELS,
    stride,
  };
  if (radius < MAX_SPECK_RADIUS) return dotSpecks(pixels, hall.seats, paints, colours, placing);

  const stamps = stampsFor(radius, stride);
  const margin = stampReach(radius) / pixelRatio / camera.k;
  const size = {
    width: (raster.width - 2 * BORDER) / pixelRatio,
    height: (raster.height - 2 * BORDER) / pixelRatio,
  };
  const seen = growBox(visibleBox(camera, size), margin);
  const stamp = (start: number, end: number): void =>
    stampRun(pixels, hall.seats, paints, colours, stamps, placing, start, end);
  if (areaOf(seen) > UNINDEXED_SHARE * areaOf(hall.home)) {
    const { count } = hall.seats;
    for (let seat = 0; seat < count; seat += BATCH) stamp(seat, Math.min(count, seat + BATCH));
  } else {
    indexOf(hall).forEachRun(seen, stamp);
  }
}

const stampsFor = rememberLast((radius: number, stride: number) =>
  discStamps([Math.max(radius * TAKEN_SCALE, Math.min(radius, 0.8)), radius], stride),
);

const packColours = rememberLast((colours: readonly string[]) =>
  Int32Array.from(colours, packColour),
);

interface Placing {
  readonly scale: number;
  readonly shiftX: number;
  readonly shiftY: number;
  readonly min: number;
  readonly maxX: number;
  readonly maxY: number;
  readonly stride: number;
}

const OPAQUE = 0xff << 24;
const COLOUR = 0xff_ff_ff;

function stampRun(
  pixels: Int32Array,
  { x: xs, y: ys }: Hall['seats'],
  paints: Uint8Array,
  colours: Int32Array,
  { start, edge, spots }: DiscStamps,
  { scale, shiftX, shiftY, min, maxX, maxY, stride }: Placing,
  firstSeat: number,
  endSeat: number,
): void {
  for (let seat = firstSeat; seat < endSeat; seat++) {
    const x = (xs[seat] * scale + shiftX) | 0;
    const y = (ys[seat] * scale + shiftY) | 0;
    if (x < min || x >= maxX || y < min || y >= maxY) continue;

    const paint = paints[seat];
    const colour = colours[paint];
    const phase = ((y & (SUBPIXELS - 1)) << SUBPIXEL_BITS) | (x & (SUBPIXELS - 1));
    const stamp = paint === TAKEN ? phase : PHASES + phase;
    const centre = (y >> SUBPIXEL_BITS) * stride + (x >> SUBPIXEL_BITS);

    let i = start[stamp];
    for (const end = edge[stamp]; i < end; i++) pixels[centre + (spots[i] >> 8)] = colour | OPAQUE;
    for (const end = start[stamp + 1]; i < end; i++) {
      const spot = spots[i];
      const at = centre + (spot >> 8);
      const alpha = spot & 0xff;
      const under = pixels[at];
      const underAlpha = under >>> 24;
      // Neighbours share a pixel side by side, not one over the other, so their coverage adds up.
      const sum = underAlpha + alpha;
      // One test and no clamp: a branch that goes either way at random costs more than the rest.
      const meetsOther = Math.imul((under & COLOUR) ^ colour, underAlpha) !== 0;
      const mixed = meetsOther ? mix(under, colour, ((alpha << 8) / sum) | 0) : colour;
      pixels[at] = mixed | ((sum | -(sum >> 8)) << 24);
    }
  }
}

/** About the share of a stand that its seats' discs cover. */
const SPECK_ALPHA = 0xb0 << 24;

/** Mixes each seat into the one pixel that it falls in. So far out, nearly all are on screen. */
function dotSpecks(
  pixels: Int32Array,
  { x: xs, y: ys, count }: Hall['seats'],
  paints: Uint8Array,
  colours: Int32Array,
  { scale, shiftX, shiftY, min, maxX, maxY, stride }: Placing,
): void {
  for (let seat = 0; seat < count; seat++) {
    const x = (xs[seat] * scale + shiftX) | 0;
    const y = (ys[seat] * scale + shiftY) | 0;
    if (x < min || x >= maxX || y < min || y >= maxY) continue;
    const at = (y >> SUBPIXEL_BITS) * stride + (x >> SUBPIXEL_BITS);
    const colour = colours[paints[seat]];
    const under = pixels[at] || colour;
    // The mean of each channel, with no carry between them.
    pixels[at] = SPECK_ALPHA | ((under & colour) + (((under ^ colour) & 0xfe_fe_fe) >> 1));
  }
}

/** `share` of 256 comes from `b`. Red and blue are mixed in one multiplication. */
function mix(a: number, b: number, share: number): number {
  const rest = 256 - share;
  const redBlue = (Math.imul(a & 0xff_00_ff, rest) + Math.imul(b & 0xff_00_ff, share)) >>> 8;
  const green = ((a & 0xff_00) * rest + (b & 0xff_00) * share) >>> 8;
  return (redBlue & 0xff_00_ff) | (green & 0xff_00);
}

/** As a little-endian machine reads an RGBA pixel, without its alpha. */
function packColour(css: string): number {
  const { r, g, b } = rgb(css);
  return r | (g << 8) | (b << 16);
}
