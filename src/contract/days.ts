/** A day is `dd.mm.yyyy` on the venue's calendar. As a date it is midnight in UTC, so no zone moves it. */
export function utcDateOf(day: string): Date {
  const [date, month, year] = day.split('.').map(Number);
  return new Date(Date.UTC(year, month - 1, date));
}

export const dayOf = (utcDate: Date): string =>
  new Date(+utcDate).toISOString().slice(0, 10).split('-').reverse().join('.');

/** `yyyymmdd`, which sorts. */
export const dayNumberOf = (day: string): number =>
  Number(day.slice(6) + day.slice(3, 5) + day.slice(0, 2));
