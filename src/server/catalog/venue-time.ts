import { tz } from '@date-fns/tz';
import { format } from 'date-fns/format';
import { parseISO } from 'date-fns/parseISO';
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

/** As `yyyy-mm-dd`. */
export const isoDayOf = (day: DayAndTime['day']): string => day.split('.').toReversed().join('-');
