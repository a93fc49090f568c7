import { lch } from 'd3-color';

/**
 * Dearest first. Neighbouring hues differ in lightness too, which keeps them apart for colour-blind
 * buyers, and all are mid-tones, which show on a light page and on a dark one.
 */
const PALETTE = ['#a4014e', '#cc5a2b', '#c2a43e', '#47866d', '#3aaeee', '#3653bd', '#9b759e'];

/** Which of the palette a showing with 0, 1, 2... prices gets: the fewer, the further apart. */
const PICKS = [[], [5], [0, 5], [0, 2, 5], [0, 2, 3, 5], [0, 2, 3, 4, 5], [0, 1, 2, 3, 4, 5]];

/** One `#rrggbb` colour for each of `count` prices, dearest first. */
export function priceColours(count: number): string[] {
  if (count < PICKS.length) return PICKS[count].map((i) => PALETTE[i]);
  if (count === PALETTE.length) return [...PALETTE];
  return Array.from({ length: count }, (_, i) => wheelColour(i, count));
}

/** Past the palette, hues run from wine to violet, and lightness tells neighbours apart. */
function wheelColour(index: number, count: number): string {
  const lightness = [43, 66, 54][index % 3];
  return lch(lightness, 46, 15 + (310 * index) / (count - 1)).formatHex();
}
