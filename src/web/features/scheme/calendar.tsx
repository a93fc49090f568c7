import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { useSetup } from '../../api/setup.ts';
import { removeFromCart } from '../../cart/cart-actions.ts';
import { DayFace } from '../../checkout/day-face.tsx';
import { useEventPath } from '../../checkout/use-event-path.ts';
import { hasTime } from '../../checkout/when.ts';
import { Icon } from '../../ui/icon.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './calendar.module.css';
import type { SeatedEvent, ShowingOnSale } from './event.ts';
import { useOfferReading, useTicketsLeft } from './offer-context.tsx';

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
  const pathOf = useEventPath();
  const { cartMode } = useSetup();
  const chosenLeft = useTicketsLeft(chosen);
  const { leftElsewhere } = useOfferReading();
  const leftOf = ({ id, ticketsLeft }: ShowingOnSale): number =>
    id === chosen?.id ? chosenLeft! : (leftElsewhere.get(id) ?? ticketsLeft);
  const timeOf = (showing: ShowingOnSale): string =>
    hasTime(showing) ? showing.time : t('booking.any-time');
  const days = [...new Set(event.showings.map((showing) => showing.day))];
  const showingsOn = (day?: string): ShowingOnSale[] =>
    event.showings.filter((showing) => showing.day === day);
  if (days.length === 0) return null;

  function choose(showings: readonly ShowingOnSale[]): void {
    if (!cartMode) removeFromCart((line) => !showings.some(({ id }) => id === line.showing.id));
    const [{ day, time }] = showings;
    goTo(pathOf(event, showings.length === 1 ? { day, time } : { day }), { replace: true });
  }

  function stateOf(label: string, showings: readonly ShowingOnSale[], isChosen: boolean): object {
    const soldOut = showings.every((showing) => leftOf(showing) === 0);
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
            <DayFace day={day} />
          </button>
        ))}
      </fieldset>
      {chosenDay && (
        <fieldset className={styles.times} aria-label={t('scheme.times')}>
          {showingsOn(chosenDay).map((showing) => (
            <button
              key={showing.id}
              type="button"
              title={t('scheme.left', { number: formats.number(leftOf(showing)) })}
              {...stateOf(timeOf(showing), [showing], showing.id === chosen?.id)}
            >
              {timeOf(showing)}
              <small aria-hidden="true">
                <Icon name="ticket" /> {formats.number(leftOf(showing))}
              </small>
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
