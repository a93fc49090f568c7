/** A bit for each seat, lowest bit first, set when the seat is sold or held. Calls carry it in Base64. */
export type TakenSeats = Uint8Array;

export const noSeatsTaken = (seatCount: number): TakenSeats =>
  new Uint8Array(Math.ceil(seatCount / 8));

export function isTaken(taken: TakenSeats, seat: number): boolean {
  return (taken[seat >> 3] & (1 << (seat & 7))) !== 0;
}

export function markTaken(taken: TakenSeats, seat: number): void {
  taken[seat >> 3] |= 1 << (seat & 7);
}

export function markFree(taken: TakenSeats, seat: number): void {
  taken[seat >> 3] &= ~(1 << (seat & 7));
}
