import type { Instant } from '../clock.ts';
import type { Text } from '../language/text.ts';
import type { Showing } from './catalog.ts';
import { instantOf, lastEntryOf } from './venue-time.ts';

/** What a ticket admits to, earliest first: the showing, or each part of a season. */
export function performancesOf({ event, startsAt }: Showing): { title: Text; startsAt: Instant }[] {
  const ofSeason = (event.composition ?? [])
    .map(({ title, startsAt: local }) => ({
      title,
      startsAt: instantOf(local, event.venue.timeZone)!,
    }))
    .sort((a, b) => a.startsAt - b.startsAt);
  return ofSeason.length > 0 ? ofSeason : [{ title: event.title, startsAt }];
}

/** When its tickets last admit: a season goes on after its start, and may be postponed past its end. */
export const finalEntryOf = (showing: Showing): Instant =>
  Math.max(
    showing.lastEntry,
    lastEntryOf(performancesOf(showing).at(-1)!.startsAt, showing.event.venue.timeZone),
  );

/**
 * Since when admissions count for the performance nearest to `now`: half way from the one before,
 * or from the end of its day if it lasts all day and has that day to itself.
 */
export function turnOfPerformance(showing: Showing, now: Instant): Instant {
  const starts = performancesOf(showing).map(({ startsAt }) => startsAt);
  const turns = starts.slice(1).map((start, i) => {
    const lastEntry = lastEntryOf(starts[i], showing.event.venue.timeZone);
    return Math.round(((lastEntry <= start ? lastEntry : starts[i]) + start) / 2);
  });
  return turns.findLast((turn) => turn <= now) ?? 0;
}
