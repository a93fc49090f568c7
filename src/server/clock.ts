/** Milliseconds since 1970, UTC. */
export type Instant = number;
export type Clock = () => Instant;

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function secondsUntil(deadline: Instant, now: Instant): number {
  return Math.max(0, Math.ceil((deadline - now) / SECOND_MS));
}
