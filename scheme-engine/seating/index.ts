export { type Bench, benchesOf, type SeatTest } from './benches.ts';
export { bestSeats, type Wish } from './best-seats.ts';
export { type LoneSeatFix, loneSeatFix, strandedSeats } from './lone-seats.ts';
export { ranksOf } from './seat-ranks.ts';
export { placeMatcher, type SeatMove } from './match-places.ts';
