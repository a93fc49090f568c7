import { wayAt } from '../../edit/facing.ts';
import type { Point } from '../../model/index.ts';
import { bestOf } from '../statistics.ts';
import type { PointGrid } from './point-grid.ts';

/** The grid's nearest point past either end of a row, and no more than `sidestep` off its line. */
export function beyondRow(
  row: readonly Point[],
  grid: PointGrid,
  reach: number,
  sidestep: number,
): number | undefined {
  const sightings = [row, row.toReversed()].flatMap((seats) => {
    const end = seats[seats.length - 1];
    const way = wayAt(seats, seats.length - 1);
    return grid.within(end, reach).flatMap((index) => {
      const [across, down] = [grid.x[index] - end.x, grid.y[index] - end.y];
      const ahead = across * way.x + down * way.y;
      const aside = Math.abs(across * way.y - down * way.x);
      return ahead > 0 && aside < sidestep ? { index, gap: ahead + 2 * aside } : [];
    });
  });
  return bestOf(sightings, ({ gap }) => -gap)?.index;
}
