import type { SeatId } from '../model/index.ts';
import type { SeatColours } from './types.ts';

const MAX_PAINT = 255;

/**
 * The same colours with some places in another one. However many they are, a frame costs no more.
 * A full palette gives up its last colour.
 */
export function withHighlight(
  colours: SeatColours,
  places: Iterable<SeatId>,
  colour: string,
): SeatColours {
  const palette = [...colours.palette.slice(0, MAX_PAINT - 1), colour];
  const paints = colours.paints.slice();
  for (const id of places) paints[id] = palette.length;
  return { ...colours, paints, palette };
}
