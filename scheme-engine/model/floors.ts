import { type Box, boxOfPoints, joinBoxes } from './geometry.ts';
import { oncePerHall } from './once-per-hall.ts';
import { sectorBoxesOf } from './sector-boxes.ts';

export interface Floor {
  readonly name: string;
  /** Around its seats and standing areas. */
  readonly box: Box;
}

/** The named floors, in the order of their first places. None in a hall that names none. */
export const floorsOf = oncePerHall((hall): readonly Floor[] => {
  const boxes = new Map<string, Box>();
  const add = (floor: string, box: Box): void => {
    if (floor !== '') boxes.set(floor, joinBoxes(boxes.get(floor) ?? box, box));
  };
  for (const [i, { floor }] of hall.sectors.entries()) add(floor, sectorBoxesOf(hall)[i]);
  for (const { floor, outline } of hall.standing) add(floor, boxOfPoints(outline));
  return [...boxes].map(([name, box]) => ({ name, box }));
});
