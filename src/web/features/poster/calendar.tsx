import '@daypicker/react/style.css';
import { DayPicker, type DayPickerProps } from '@daypicker/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dayOf } from '../../../contract/days.ts';
import { LOCALE_OF } from '../../../contract/languages.ts';
import { useLanguage } from '../../i18n/language.ts';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './calendar.module.css';

/** The buyer's own date, as a day of the calendar. */
export function today(): Date {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** Its dates are midnights in UTC, as `utcDateOf` gives them, and its words are the shop's. */
export function Calendar(props: DayPickerProps): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormats();
  const month = (date: Date): string => day(dayOf(date), 'monthAndYear');
  const weekday = (date: Date): string => day(dayOf(date), 'weekday');
  return (
    <DayPicker
      className={styles.calendar}
      lang={LOCALE_OF[useLanguage()]}
      timeZone="UTC"
      today={today()}
      weekStartsOn={1}
      navLayout="around"
      formatters={{ formatCaption: month, formatWeekdayName: weekday }}
      labels={{
        labelGrid: month,
        labelWeekday: weekday,
        labelDayButton: (date) => day(dayOf(date), 'full'),
        labelPrevious: () => t('poster.previous-month'),
        labelNext: () => t('poster.next-month'),
      }}
      {...props}
    />
  );
}
