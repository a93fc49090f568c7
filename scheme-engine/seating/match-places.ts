import { type Hall, labelsOf, placeCount, type PlaceLabels, type SeatId } from '../model/index.ts';

/** Places whose labels agree with all of `from` get those of `to`: a seat, a row or a sector. */
export interface SeatMove {
  readonly from: Partial<PlaceLabels>;
  readonly to: Partial<PlaceLabels>;
}

/**
 * Finds a place of one plan in a corrected one, by sector, row and seat. The first move that fits
 * applies. Undefined where there is no such place, or more than one.
 */
export function placeMatcher(
  from: Hall,
  to: Hall,
  moves: readonly SeatMove[] = [],
): (id: SeatId) => SeatId | undefined {
  const keyOf = ({ sector, row, seat }: PlaceLabels, isSeat: boolean): string =>
    JSON.stringify([sector, row, seat, isSeat]);
  const places = new Map<string, SeatId | undefined>();
  for (let id = 0; id < placeCount(to); id++) {
    const key = keyOf(labelsOf(to, id), id < to.seats.count);
    places.set(key, places.has(key) ? undefined : id);
  }

  return (id) => {
    if (id >= placeCount(from)) return undefined;
    const labels = labelsOf(from, id);
    const { sector, row, seat } = labels;
    const move = moves.find(
      ({ from: given }) =>
        (given.sector ?? sector) === sector &&
        (given.row ?? row) === row &&
        (given.seat ?? seat) === seat,
    )?.to;
    const moved = {
      sector: move?.sector ?? sector,
      row: move?.row ?? row,
      seat: move?.seat ?? seat,
    };
    return places.get(keyOf(moved, id < from.seats.count));
  };
}
