import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { dayOf, utcDateOf } from '../../../contract/days.ts';
import { ticketCount } from '../../i18n/phrases.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './calendar.module.css';
import { Calendar } from './calendar.tsx';
import { isInStock, type PosterEvent } from './poster.ts';

interface ShowingsDialogProps {
  readonly event: PosterEvent;
  /** For the end of every link. */
  readonly query: string;
  readonly onClose: () => void;
}

export default function ShowingsDialog({ event, query, onClose }: ShowingsDialogProps): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { showings } = event;
  const days = new Set(showings.map(({ day }) => day));
  const soonest = showings.find(({ ticketsLeft }) => isInStock(ticketsLeft)) ?? showings[0];
  const [chosen, choose] = useState(soonest.day);

  return (
    <Dialog title={event.title} onClose={onClose}>
      <div className={styles.body}>
        <Calendar
          mode="single"
          required
          selected={utcDateOf(chosen)}
          defaultMonth={utcDateOf(soonest.day)}
          startMonth={utcDateOf(showings[0].day)}
          endMonth={utcDateOf(showings.at(-1)!.day)}
          disabled={(date) => !days.has(dayOf(date))}
          onSelect={(date) => choose(dayOf(date))}
        />
        <b aria-live="polite">{formats.day(chosen, 'full')}</b>
        <div className={styles.choices}>
          {showings
            .filter(({ day }) => day === chosen)
            .map(({ day, time, allDay, ticketsLeft }, i) => {
              const label = allDay ? t('poster.all-day') : time;
              return isInStock(ticketsLeft) ? (
                <ButtonLink key={i} to={`${event.path}/${day}/${time}${query}`}>
                  {label}{' '}
                  {event.showsCountByDay && <small>{ticketCount(t, formats, ticketsLeft)}</small>}
                </ButtonLink>
              ) : (
                <Button key={i} disabled>
                  {label}{' '}
                  <small>{t(ticketsLeft === 'soon' ? 'poster.soon' : 'poster.no-tickets')}</small>
                </Button>
              );
            })}
        </div>
      </div>
    </Dialog>
  );
}
