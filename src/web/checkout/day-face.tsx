import type { ReactNode } from 'react';
import { useFormats } from '../ui/use-formats.ts';

/** What a day's button says: the date large, and beside it the month and the weekday. */
export function DayFace({ day }: { day: string }): ReactNode {
  const formats = useFormats();
  return (
    <>
      <b>{formats.day(day, 'date')}</b> <span>{formats.day(day, 'month')}</span>{' '}
      <span>{formats.day(day, 'weekday')}</span>
    </>
  );
}
