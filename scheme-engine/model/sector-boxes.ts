import { type Box, boxOfRange, growBox } from './geometry.ts';
import { seatRangeOf } from './hall.ts';
import { oncePerHall } from './once-per-hall.ts';

/** The box around the discs of each sector. */
export const sectorBoxesOf = oncePerHall((hall): readonly Box[] =>
  hall.sectors.map((sector) =>
    growBox(boxOfRange(hall.seats.x, hall.seats.y, ...seatRangeOf(hall, sector)), hall.seatRadius),
  ),
);
