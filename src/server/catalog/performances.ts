import type { Instant } from '../clock.ts';
import type { Text } from '../language/text.ts';
import type { Showing } from './catalog.ts';
import { instantOf } from './venue-time.ts';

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

/** Since when admissions count for the performance nearest to `now`: half way from the one before. */
export function turnOfPerformance(showing: Showing, now: Instant): Instant {
  const starts = performancesOf(showing).map(({ startsAt }) => startsAt);
  const turns = starts.slice(1).map((start, i) => Math.round((starts[i] + start) / 2));
  return turns.findLast((turn) => turn <= now) ?? 0;
}
