import { tz } from '@date-fns/tz';
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { startOfDay } from 'date-fns/startOfDay';
import { subDays } from 'date-fns/subDays';
import type { Showing } from '../catalog/catalog.ts';
import type { ScaleStep } from '../catalog/description/after-sale.ts';
import type { Instant } from '../clock.ts';
import type { Ticket } from '../orders/order.ts';

export const IN_FULL = 100;

type Sold = Pick<Ticket, 'sold_for'>;

/** Whether the showing has another date or time than the one that the ticket was bought for. */
export const hasMoved = (showing: Showing, { sold_for }: Sold): boolean =>
  sold_for !== null && sold_for !== showing.startsAt;

/** The buyer's right to a full refund comes before whatever the event says. */
export const isOwedInFull = (showing: Showing, ticket: Sold): boolean =>
  showing.cancelled || hasMoved(showing, ticket);

const scaleOf = (showing: Showing, ticket: Sold): readonly ScaleStep[] =>
  isOwedInFull(showing, ticket)
    ? [{ daysBefore: 0, percent: IN_FULL }]
    : (showing.event.refundScale ?? []);

/** The share that an application made at `at` gets back. Days are dates on the venue's calendar. */
export function percentAt(showing: Showing, ticket: Sold, at: Instant): number {
  if (at >= showing.lastEntry) return showing.cancelled ? IN_FULL : 0;
  const inZone = { in: tz(showing.event.venue.timeZone) };
  const daysLeft = differenceInCalendarDays(showing.startsAt, at, inZone);
  const reached = scaleOf(showing, ticket).filter(({ daysBefore }) => daysBefore <= daysLeft);
  return Math.max(0, ...reached.map(({ percent }) => percent));
}

/** The moment from which an application gets nothing, or null if the event takes none at all. */
export function deadlineOf(showing: Showing, ticket: Sold): Instant | null {
  const days = scaleOf(showing, ticket).map(({ daysBefore }) => daysBefore);
  if (days.length === 0) return null;
  const inZone = { in: tz(showing.event.venue.timeZone) };
  const dayTooLate = subDays(showing.startsAt, Math.min(...days) - 1, inZone);
  return Math.min(showing.lastEntry, startOfDay(dayTooLate, inZone).getTime());
}
