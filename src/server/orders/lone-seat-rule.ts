import { loneSeatFix } from '../../../scheme-engine/seating/index.ts';
import { availabilityOf } from '../inventory/availability.ts';
import { freeSeats } from '../inventory/free-seats.ts';
import type { Locked, Selection } from '../inventory/selection.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';

/** Reads what it can ahead of the transaction, and returns the check to run inside it. */
export async function loneSeatRule(
  shop: Shop,
  selections: readonly Selection[],
): Promise<(selection: Locked) => Promise<void>> {
  const strict = selections.map(({ showing }) => showing).filter(({ event }) => event.noLoneSeats);
  const earlier = await availabilityOf(shop, strict);

  return async (selection) => {
    const { showing, hall, places, tiers } = selection;
    if (!showing.event.noLoneSeats) return;
    const isFree = await freeSeats(selection, earlier[strict.indexOf(showing)]);
    const fix = loneSeatFix(
      hall,
      isFree,
      places.map(({ seatId }) => seatId),
      tiers,
    );
    if (fix) throw new Refusal('lone-seat', { calendar_id: showing.id, seat_ids: fix.stranded });
  };
}
