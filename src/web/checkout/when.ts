import type { DateStyle, Formats } from '../i18n/formats.ts';

interface DayAndTime {
  readonly day: string;
  readonly time: string;
}

/** A showing that starts at midnight is one that has no time. */
export const hasTime = ({ time }: DayAndTime): boolean => time !== '00:00';

export function whenOf(formats: Formats, showing: DayAndTime, style: DateStyle = 'brief'): string {
  const day = formats.day(showing.day, style);
  return hasTime(showing) ? `${day} · ${showing.time}` : day;
}
