import { type Hall, placeCount, toScheme, zoneOf } from '../../scheme-engine/model/index.ts';
import { TAKEN } from '../../scheme-engine/view/types.ts';
import { priceColours } from '../../src/contract/price-colours.ts';
import { soldInClumps } from '../../src/server/demo/halls/index.ts';
import type { Job } from './job.ts';

const SOLD_SHARE = 0.4;
const CHANGES = 500;
const SEED = 7;

/** A hall, partly sold. The changes are spread over all of it. */
export function hallJob(hall: Hall): Job {
  const paints = Uint8Array.from({ length: placeCount(hall) }, (_, id) => zoneOf(hall, id) + 1);
  for (const seat of soldInClumps(hall, SOLD_SHARE, SEED)) paints[seat] = TAKEN;
  const free = [...hall.seats.x.keys()].filter((seat) => paints[seat] !== TAKEN);
  return {
    scheme: toScheme(hall),
    paints,
    palette: priceColours(hall.zones.length),
    changes: Array.from(
      { length: CHANGES },
      (_, i) => free[Math.floor((i * free.length) / CHANGES)],
    ),
    focus: Math.floor(0.6 * hall.seats.count),
  };
}
