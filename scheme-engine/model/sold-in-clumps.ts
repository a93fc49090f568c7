import type { Hall, SeatId } from './index.ts';

/** Drawn from evenly, so couples are the commonest party. */
const PARTY_SIZES = [1, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6];

interface Party {
  readonly firstSeat: SeatId;
  readonly size: number;
  /** When it buys, on an arbitrary clock. Keener parties tend to come sooner. */
  readonly arrival: number;
}

/**
 * The seats of a hall that is `share` sold, in ascending order. Parties sit side by side, dear zones
 * and front rows go first, and sectors differ widely. Zones rank by name, 'A' being the best.
 */
export function soldInClumps(hall: Hall, share: number, seed: number): SeatId[] {
  const target = Math.round(share * hall.seats.count);
  const parties = seatEveryone(hall, seededRandom(seed)).sort((a, b) => a.arrival - b.arrival);
  const sold: SeatId[] = [];
  for (const { firstSeat, size } of parties) {
    for (let i = 0; i < size && sold.length < target; i++) sold.push(firstSeat + i);
  }
  return sold.sort((a, b) => a - b);
}

function seatEveryone({ sectors, rows, seats, zones }: Hall, random: () => number): Party[] {
  const ranked = zones.toSorted();
  const cheapness = zones.map((zone) => ranked.indexOf(zone) / zones.length);
  const parties: Party[] = [];
  for (const { firstRow, rowCount } of sectors) {
    const fashion = 2.6 * (2 * random() - 1) ** 3;
    for (let row = firstRow; row < firstRow + rowCount; row++) {
      const start = rows.firstSeat[row];
      const end = rows.firstSeat[row + 1];
      const depth = (row - firstRow) / rowCount;
      for (let firstSeat = start; firstSeat < end;) {
        const wanted = PARTY_SIZES[Math.floor(random() * PARTY_SIZES.length)];
        const size = Math.min(wanted, end - firstSeat);
        const offCentre = Math.abs((2 * (firstSeat - start) + size) / (end - start) - 1);
        const drawbacks = 1.2 * cheapness[seats.zone[firstSeat]] + 1.8 * depth + 0.8 * offCentre;
        parties.push({
          firstSeat,
          size,
          arrival: -Math.log(random()) * Math.exp(drawbacks - fashion),
        });
        firstSeat += size;
      }
    }
  }
  return parties;
}

/** The Park–Miller generator: strictly between 0 and 1. */
function seededRandom(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = ((Math.imul(seed, 0x9e3779b1) >>> 0) % (modulus - 1)) + 1;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}
