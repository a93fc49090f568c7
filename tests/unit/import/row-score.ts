import Flatbush from 'flatbush';
import { importHall } from '../../../scheme-engine/import/index.ts';
import { type Hall, labelsOf, rowOf } from '../../../scheme-engine/model/index.ts';

/** Seats are neighbours up to this many times the distance to the nearest; further is an aisle. */
const NEIGHBOURING = 1.5;

/**
 * Strips a hall down to its points, in an order that says nothing of its rows, and scores the rows
 * guessed from them: over pairs of neighbours, the precision and recall of "in the same row". Pairs
 * across the edge of a sector or a price zone and seats with no row are left out.
 */
export function rowScore(hall: Hall) {
  const { count, x, y, zone } = hall.seats;
  const ids = Array.from({ length: count }, (_, id) => id);
  const scrambled = ids.toSorted((a, b) => Math.imul(a, 0x9e3779b1) - Math.imul(b, 0x9e3779b1));
  const points = JSON.stringify(scrambled.map((id) => [x[id], y[id]]));
  const guess = importHall(new TextEncoder().encode(points), 'points').hall;

  const [real, guessed] = [hall, guess].map(({ seats }) => {
    const index = new Flatbush(count);
    for (const id of ids) index.add(seats.x[id], seats.y[id]);
    index.finish();
    return index;
  });
  const guessedRow = ids.map((id) => rowOf(guess, guessed.neighbors(x[id], y[id], 1)[0]));
  const gap = (a: number, b: number) => Math.hypot(x[a] - x[b], y[a] - y[b]);
  const tally = { both: 0, real: 0, guessed: 0 };
  for (const a of ids.filter((id) => labelsOf(hall, id).row !== '')) {
    const near = real.neighbors(x[a], y[a], 8, Infinity, (b) => gap(a, b) > 0);
    for (const b of near.filter((other) => gap(a, other) <= NEIGHBOURING * gap(a, near[0]))) {
      if (zone[a] !== zone[b] || labelsOf(hall, b).row === '') continue;
      if (labelsOf(hall, a).sector !== labelsOf(hall, b).sector) continue;
      const isReal = rowOf(hall, a) === rowOf(hall, b);
      const isGuessed = guessedRow[a] === guessedRow[b];
      tally.real += Number(isReal);
      tally.guessed += Number(isGuessed);
      tally.both += Number(isReal && isGuessed);
    }
  }
  return { guess, precision: tally.both / tally.guessed, recall: tally.both / tally.real };
}
