import { utcDateOf } from '../../contract/days.ts';
import { type Language, LOCALE_OF } from '../../contract/languages.ts';
import { type Currency, type Money, moneyFormat } from '../../contract/money.ts';
import { KAZAKH_DATES } from './kazakh-dates.ts';

const DATE_STYLES = {
  full: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  brief: { weekday: 'short', day: 'numeric', month: 'long' },
  short: { day: 'numeric', month: 'short' },
  date: { day: 'numeric' },
  weekday: { weekday: 'short' },
  month: { month: 'short' },
  monthAndYear: { month: 'long', year: 'numeric' },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

export type DateStyle = keyof typeof DATE_STYLES;

export interface Formats {
  readonly number: (value: number) => string;
  readonly money: (amount: Money) => string;
  /** Takes `dd.mm.yyyy`: the venue's own day, which no time zone may move. */
  readonly day: (day: string, style: DateStyle) => string;
}

export function formatsFor(language: Language, currency: Currency): Formats {
  // Chromium has no data for Kazakh, which writes numbers as Russian does.
  const locale = LOCALE_OF[language === 'kz' ? 'ru' : language];
  const numbers = new Intl.NumberFormat(locale);
  const dates: Partial<Record<DateStyle, Intl.DateTimeFormat>> = {};

  return {
    number: (value) => numbers.format(value),
    money: moneyFormat(locale, currency),
    day(day, style) {
      const date = utcDateOf(day);
      if (language === 'kz') return KAZAKH_DATES[style](date);
      dates[style] ??= new Intl.DateTimeFormat(locale, { ...DATE_STYLES[style], timeZone: 'UTC' });
      return dates[style].format(date);
    },
  };
}

/** `m:ss`, or `h:mm:ss` from an hour up and after a count of days. */
export function clockOf(seconds: number, withHours = seconds >= 3600): string {
  const two = (value: number): string => String(value).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const head = withHours ? `${Math.floor(minutes / 60)}:${two(minutes % 60)}` : minutes;
  return `${head}:${two(seconds % 60)}`;
}
