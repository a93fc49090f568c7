import { type Hall, SEAT_MARKS, type SeatId } from '../model/index.ts';
import { type Bench, distance, forEachStretch, seatsFrom, type SeatTest } from './benches.ts';
import { ranksOf } from './seat-ranks.ts';

/** How many of the longest blocks are tried as the heart of the party. */
const ANCHORS = 12;
/** In seat radii: one more part is as bad as sitting this much further apart. */
const PART_COST = 6;

type Block = SeatId[];

/** Seats a party that fits no one block in a few blocks that lie close together. */
export function nearestSplit(
  hall: Hall,
  benches: readonly Bench[],
  willDo: SeatTest,
  count: number,
  wheelchair: boolean,
): Block[] | null {
  const isSpace: SeatTest = (seat) => (hall.seats.marks[seat] & SEAT_MARKS.wheelchair) !== 0;
  const isPlain: SeatTest = (seat) => willDo(seat) && !isSpace(seat);
  const blocks: Block[] = [];
  const spaces: Block[] = [];
  for (const bench of benches) {
    if (bench.isTable) blocks.push(seatsFrom(bench.start, bench.end).filter(isPlain));
    else forEachStretch(bench, isPlain, (start, end) => blocks.push(seatsFrom(start, end)));
    for (let seat = bench.start; wheelchair && seat < bench.end; seat++) {
      if (isSpace(seat) && willDo(seat)) spaces.push([seat]);
    }
  }

  const ranks = ranksOf(hall);
  const candidates = blocks.filter((block) => block.length > 0);
  const longest = candidates.reduce((most, block) => Math.max(most, block.length), 0);
  const anchors = (wheelchair ? spaces : candidates.filter((block) => block.length === longest))
    .sort((a, b) => ranks[a[0]] - ranks[b[0]])
    .slice(0, ANCHORS);
  const parties = anchors.flatMap((anchor) => gatherRound(hall, anchor, candidates, count) ?? []);
  return parties.sort((a, b) => a.cost - b.cost)[0]?.blocks ?? null;
}

/** Adds, again and again, the block that seats people at the least cost each. */
function gatherRound(
  hall: Hall,
  anchor: Block,
  candidates: readonly Block[],
  count: number,
): { blocks: Block[]; cost: number } | undefined {
  const heart = anchor[anchor.length >> 1];
  const used = new Set([anchor]);
  const party = { blocks: [anchor], cost: 0 };
  for (let missing = count - anchor.length; missing > 0;) {
    let best: { block: Block; cost: number; each: number; fromStart: boolean } | undefined;
    for (const block of candidates) {
      const toStart = distance(hall, heart, block[0]);
      const toEnd = distance(hall, heart, block[block.length - 1]);
      const cost = Math.min(toStart, toEnd) + PART_COST * hall.seatRadius;
      const each = cost / Math.min(block.length, missing);
      if (each < (best?.each ?? Infinity) && !used.has(block)) {
        best = { block, cost, each, fromStart: toStart <= toEnd };
      }
    }
    if (!best) return undefined;
    const seats = best.fromStart ? best.block.slice(0, missing) : best.block.slice(-missing);
    used.add(best.block);
    party.blocks.push(seats);
    party.cost += best.cost;
    missing -= seats.length;
  }
  return party;
}
