import { NO_TIME } from '../../contract/poster.ts';
import type { DateStyle, Formats } from '../i18n/formats.ts';

interface DayAndTime {
  readonly day: string;
  readonly time: string;
}

export const hasTime = ({ time }: DayAndTime): boolean => time !== NO_TIME;

export function whenOf(formats: Formats, showing: DayAndTime, style: DateStyle = 'brief'): string {
  const day = formats.day(showing.day, style);
  return hasTime(showing) ? `${day} · ${showing.time}` : day;
}
