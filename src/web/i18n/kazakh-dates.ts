const MONTHS =
  'қаңтар ақпан наурыз сәуір мамыр маусым шілде тамыз қыркүйек қазан қараша желтоқсан'.split(' ');
const WEEKDAYS = 'жексенбі дүйсенбі сейсенбі сәрсенбі бейсенбі жұма сенбі'.split(' ');
const SHORT_WEEKDAYS = 'жс дс сс ср бс жм сб'.split(' ');

const dayAndMonth = (date: Date): string => `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}`;

/** Chromium claims to know Kazakh and then prints "2027 M01 15, Fri", so these are spelt out. */
export const KAZAKH_DATES = {
  full: (date: Date): string =>
    `${date.getUTCFullYear()} ж. ${dayAndMonth(date)}, ${WEEKDAYS[date.getUTCDay()]}`,
  brief: (date: Date): string => `${dayAndMonth(date)}, ${SHORT_WEEKDAYS[date.getUTCDay()]}`,
  short: dayAndMonth,
  date: (date: Date): string => String(date.getUTCDate()),
  weekday: (date: Date): string => SHORT_WEEKDAYS[date.getUTCDay()],
  month: (date: Date): string => `${MONTHS[date.getUTCMonth()].slice(0, 3)}.`,
  monthAndYear: (date: Date): string => `${date.getUTCFullYear()} ж. ${MONTHS[date.getUTCMonth()]}`,
};
