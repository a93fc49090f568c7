/** A disc's centre is placed to a quarter of a pixel: on whole pixels, rows band and shimmer. */
export const SUBPIXEL_BITS = 2;
export const SUBPIXELS = 1 << SUBPIXEL_BITS;
export const PHASES = SUBPIXELS * SUBPIXELS;

/**
 * Anti-aliased discs as lists of pixels. Stamp `size * PHASES + phaseY * SUBPIXELS + phaseX` has
 * its solid pixels from `start[stamp]` to `edge[stamp]`, and its partial ones from there to
 * `start[stamp + 1]`.
 */
export interface DiscStamps {
  readonly start: Int32Array;
  readonly edge: Int32Array;
  /**
   * The low byte is a pixel's opacity. The rest is its offset from the pixel that holds the centre,
   * in a buffer `stride` pixels wide.
   */
  readonly spots: Int32Array;
}

/** How many pixels from its centre a stamp can mark. */
export const stampReach = (radius: number): number => Math.ceil(radius + 0.5);

/** Too faint to see, and most of the work for the smallest discs. */
const FAINTEST = 10;

export function discStamps(radii: readonly number[], stride: number): DiscStamps {
  const reach = stampReach(Math.max(...radii));
  const side = 2 * reach + 1;
  const count = radii.length * PHASES;
  const start = new Int32Array(count + 1);
  const edge = new Int32Array(count);
  const spots = new Int32Array(count * side * side);
  const cover = new Float32Array(side * side);
  let length = 0;

  const keepBetween = (least: number, most: number, gain: number): void => {
    for (let i = 0; i < cover.length; i++) {
      const opacity = Math.min(255, Math.round(cover[i] * gain));
      if (opacity < least || opacity > most) continue;
      const offset = (Math.floor(i / side) - reach) * stride + (i % side) - reach;
      spots[length++] = (offset << 8) | opacity;
    }
  };

  for (let stamp = 0; stamp < count; stamp++) {
    const radius = radii[Math.floor(stamp / PHASES)];
    const centreX = reach + ((stamp % SUBPIXELS) + 0.5) / SUBPIXELS - 0.5;
    const centreY = reach + (((stamp % PHASES) >> SUBPIXEL_BITS) + 0.5) / SUBPIXELS - 0.5;
    // A disc smaller than a pixel is drawn pixel-sized and fainter.
    const rim = Math.max(radius, 0.5) + 0.5;
    let total = 0;
    for (let i = 0; i < cover.length; i++) {
      const distance = Math.sqrt(
        ((i % side) - centreX) ** 2 + (Math.floor(i / side) - centreY) ** 2,
      );
      cover[i] = Math.min(1, Math.max(0, rim - distance));
      total += cover[i];
    }
    // Equal ink in every phase keeps small discs from twinkling as they move.
    const gain = radius < 1.5 ? (255 * Math.PI * radius ** 2) / total : 255;
    keepBetween(255, 255, gain);
    edge[stamp] = length;
    keepBetween(Math.min(FAINTEST, Math.ceil(gain / 16)), 254, gain);
    start[stamp + 1] = length;
  }
  return { start, edge, spots };
}
