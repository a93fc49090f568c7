import {
  type Hall,
  placeCount,
  type SeatId,
  zoneOf,
} from '../../../../scheme-engine/model/index.ts';
import { type SeatColours, TAKEN } from '../../../../scheme-engine/view/types.ts';
import { isTaken } from '../../../contract/taken-seats.ts';
import type { Stock } from './stock.ts';

/** `own` places count as taken in the stock, but are not so for this buyer. */
export function colourSeats(
  hall: Hall,
  { prices, taken, standingLeft }: Omit<Stock, 'source'>,
  own: readonly SeatId[],
): SeatColours {
  const paintOfZone = Uint8Array.from(hall.zones, (_, zone) =>
    prices.has(zone) ? zone + 1 : TAKEN,
  );
  const { count, zone } = hall.seats;
  const paints = new Uint8Array(placeCount(hall));
  for (let seat = 0; seat < count; seat++) {
    paints[seat] = isTaken(taken, seat) ? TAKEN : paintOfZone[zone[seat]];
  }
  for (const [i, area] of hall.standing.entries()) {
    paints[count + i] = standingLeft.get(count + i) ? paintOfZone[area.zone] : TAKEN;
  }
  for (const id of own) paints[id] = paintOfZone[zoneOf(hall, id)];

  // No seat is painted in the colour of a zone without a price.
  return { paints, palette: hall.zones.map((_, i) => prices.get(i)?.colour ?? '#000000') };
}
