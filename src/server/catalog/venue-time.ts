import { tz } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { format } from 'date-fns/format';
import { parseISO } from 'date-fns/parseISO';
import { NO_TIME } from '../../contract/poster.ts';
import type { Instant } from '../clock.ts';
import type { LocalTime } from './description/index.ts';

/** `dd.mm.yyyy` and `hh:mm` on the venue's clock. */
export interface DayAndTime {
  readonly day: string;
  readonly time: string;
}

/** Undefined for a time that the venue's clock never shows, as in the hour that spring skips. */
export function instantOf(local: LocalTime, timeZone: string): Instant | undefined {
  const instant = parseISO(local, { in: tz(timeZone) }).getTime();
  return !Number.isNaN(instant) && localTimeOf(instant, timeZone) === local ? instant : undefined;
}

export function localTimeOf(instant: Instant, timeZone: string): LocalTime {
  return format(instant, 'yyyy-MM-dd HH:mm', { in: tz(timeZone) });
}

export function dayAndTimeOf(local: LocalTime): DayAndTime {
  const [date, time] = local.split(' ');
  return { day: date.split('-').toReversed().join('.'), time };
}

/** When people can no longer come: at the start, or at the end of a day that has no time. */
export function lastEntryOf(startsAt: Instant, timeZone: string): Instant {
  const { time } = dayAndTimeOf(localTimeOf(startsAt, timeZone));
  return time === NO_TIME ? addDays(startsAt, 1, { in: tz(timeZone) }).getTime() : startsAt;
}

/** For receipts and spreadsheets, which are the same in every language. */
export const plainWhen = ({ day, time }: DayAndTime): string =>
  time === NO_TIME ? day : `${day} ${time}`;

/** As `yyyy-mm-dd`. */
export const isoDayOf = (day: DayAndTime['day']): string => day.split('.').toReversed().join('-');
