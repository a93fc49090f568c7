import { selectAll } from '../../../../scheme-engine/edit/index.ts';
import { compareLabels } from '../../../../scheme-engine/model/compare-labels.ts';
import { type Hall, placeCount, zoneOf } from '../../../../scheme-engine/model/index.ts';
import { soldInClumps } from '../../../../scheme-engine/model/sold-in-clumps.ts';
import { type SeatColours, TAKEN } from '../../../../scheme-engine/view/index.ts';
import { priceColours } from '../../../contract/price-colours.ts';
import type { Colouring } from './state.ts';

/** Neighbouring sectors or rows take turns through these, so each stands out from the next. */
const TURNS = [0, 4, 2, 5, 1, 3, 6].map((i) => priceColours(7)[i]);

/** The colours that buyers would see, if zones grew cheaper in the order of their names. */
export function zoneColours({ zones }: Hall): string[] {
  const ranked = zones.toSorted(compareLabels);
  const colours = priceColours(zones.length);
  return zones.map((zone) => colours[ranked.indexOf(zone)]);
}

export function coloursOf(hall: Hall, colouring: Colouring): SeatColours {
  if (colouring === 'by-zone') {
    const paints = Uint8Array.from(selectAll(hall), (id) => zoneOf(hall, id) + 1);
    return { paints, palette: zoneColours(hall) };
  }
  const { sectors, rows, seats, standing } = hall;
  const paints = new Uint8Array(placeCount(hall));
  const paintOf = (turn: number): number => (turn % TURNS.length) + 1;
  for (const [i, { firstRow, rowCount }] of sectors.entries()) {
    for (let row = firstRow; row < firstRow + rowCount; row++) {
      const paint = paintOf(colouring === 'by-row' ? row : i);
      paints.fill(paint, rows.firstSeat[row], rows.firstSeat[row + 1]);
    }
  }
  for (const i of standing.keys()) paints[seats.count + i] = paintOf(sectors.length + i);
  return { paints, palette: TURNS };
}

export function halfSold(hall: Hall, colours: SeatColours): SeatColours {
  const paints = colours.paints.slice();
  for (const seat of soldInClumps(hall, 0.5, 1)) paints[seat] = TAKEN;
  return { ...colours, paints };
}
