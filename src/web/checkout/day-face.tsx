import type { ReactNode } from 'react';
import { useLanguage } from '../i18n/language.ts';
import { useFormats } from '../ui/use-formats.ts';

/** What a day's button says: the date large, and beside it the month and the weekday. */
export function DayFace({ day }: { day: string }): ReactNode {
  const formats = useFormats();
  const date = <b>{formats.day(day, 'date')}</b>;
  const month = <span>{formats.day(day, 'month')}</span>;
  const weekday = <span>{formats.day(day, 'weekday')}</span>;
  const [first, second] = useLanguage() === 'ch' ? [month, date] : [date, month];
  return (
    <>
      {first} {second} {weekday}
    </>
  );
}
