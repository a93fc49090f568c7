/** How many tickets of one type an order for one showing may have. */
export interface TicketLimits {
  /** The fewest, if it has any. */
  readonly min?: number;
  readonly max?: number;
  /** The fewest, whatever else it has. */
  readonly required?: number;
}

export function brokenLimit(
  { min = 0, max = Infinity, required = 0 }: TicketLimits,
  count: number,
): keyof TicketLimits | undefined {
  if (count < required) return 'required';
  if (count > 0 && count < min) return 'min';
  return count > max ? 'max' : undefined;
}

/** The minimum of a type that is sold only as a whole time: as many tickets as fill its quota. */
export const wholeTimeTickets = (capacity: number, admits = 1): number =>
  Math.floor(capacity / admits);
