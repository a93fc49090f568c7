import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { schemePath } from '../../api/showing.ts';
import { removeFromCart } from '../../cart/cart-actions.ts';
import { utcDateOf } from '../../i18n/formats.ts';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './calendar.module.css';
import type { SeatedEvent, ShowingOnSale } from './event.ts';

interface Props {
  readonly event: SeatedEvent;
  readonly day: string | undefined;
  readonly showing: ShowingOnSale | undefined;
}

function reveal(button: HTMLElement | null): void {
  button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function Calendar({ event, day: chosenDay, showing: chosen }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const [, goTo] = useLocation();
  const days = [...new Set(event.showings.map((showing) => showing.day))];
  const showingsOn = (day?: string): ShowingOnSale[] =>
    event.showings.filter((showing) => showing.day === day);
  if (days.length === 0) return null;

  function choose(showings: readonly ShowingOnSale[]): void {
    removeFromCart((line) => !showings.some((showing) => showing.id === line.showing.id));
    const [{ day, time }] = showings;
    goTo(schemePath(event.hash, showings.length === 1 ? { day, time } : { day }), {
      replace: true,
    });
  }

  function stateOf(label: string, showings: readonly ShowingOnSale[], isChosen: boolean): object {
    const soldOut = showings.every((showing) => showing.ticketsLeft === 0);
    return {
      'aria-label': soldOut ? `${label}. ${t('scheme.sold-out')}` : label,
      'aria-pressed': isChosen,
      'data-sold-out': soldOut,
      ref: isChosen ? reveal : undefined,
      onClick: isChosen ? undefined : () => choose(showings),
    };
  }

  return (
    <div className={styles.calendar}>
      <fieldset className={styles.days} aria-label={t('scheme.dates')}>
        {days.map((day) => (
          <button
            key={day}
            type="button"
            {...stateOf(formats.day(day, 'full'), showingsOn(day), day === chosenDay)}
          >
            <b>{utcDateOf(day).getUTCDate()}</b>
            <span>{formats.day(day, 'month')}</span>
            <span>{formats.day(day, 'weekday')}</span>
          </button>
        ))}
      </fieldset>
      {chosenDay && (
        <fieldset className={styles.times} aria-label={t('scheme.times')}>
          {showingsOn(chosenDay).map((showing) => (
            <button
              key={showing.id}
              type="button"
              {...stateOf(showing.time, [showing], showing.id === chosen?.id)}
            >
              {showing.time}
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
