import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dayOf, utcDateOf } from '../../../contract/days.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import styles from './calendar.module.css';
import { Calendar, today } from './calendar.tsx';
import type { DayRange } from './filters.ts';

interface DaysDialogProps {
  readonly days: DayRange | null;
  readonly change: (days: DayRange | null) => void;
  readonly onClose: () => void;
}

/** One press chooses a day, a second makes it a range, and a third starts again. */
export default function DaysDialog({ days, change, onClose }: DaysDialogProps): ReactNode {
  const { t } = useTranslation();
  const from = days ? utcDateOf(days.from) : undefined;
  const to = days && days.to !== days.from ? utcDateOf(days.to) : undefined;
  return (
    <Dialog title={t('poster.days')} onClose={onClose}>
      <div className={styles.body}>
        <Calendar
          mode="range"
          resetOnSelect
          selected={from && { from, to }}
          defaultMonth={from}
          startMonth={today()}
          onSelect={(range) =>
            change(
              range?.from ? { from: dayOf(range.from), to: dayOf(range.to ?? range.from) } : null,
            )
          }
        />
        <form method="dialog" className={styles.choices}>
          <Button type="submit" look="plain" onClick={() => change(null)}>
            {t('poster.any-day')}
          </Button>
          <Button type="submit">{t('poster.done')}</Button>
        </form>
      </div>
    </Dialog>
  );
}
