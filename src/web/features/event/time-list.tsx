import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetup } from '../../api/setup.ts';
import { hasTime } from '../../checkout/when.ts';
import { useFormats } from '../../ui/use-formats.ts';
import type { Slot } from './category-event.ts';
import styles from './pickers.module.css';

interface Props {
  readonly slots: readonly Slot[];
  readonly chosen: Slot | undefined;
  readonly onChoose: (slot: Slot) => void;
}

export function TimeList({ slots, chosen, onChoose }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { showCountBelow } = useSetup();
  const id = useId();

  function leftOf({ placesLeft }: Slot): string | false {
    if (placesLeft === 0) return t('scheme.sold-out');
    return placesLeft < showCountBelow && t('booking.left', { number: formats.number(placesLeft) });
  }

  return (
    <section className={styles.picker} aria-labelledby={id}>
      <h2 id={id}>{t('booking.time')}</h2>
      <div className={styles.times}>
        {slots.map((slot) => (
          <button
            key={slot.id}
            type="button"
            aria-pressed={slot.id === chosen?.id}
            data-sold-out={slot.placesLeft === 0}
            onClick={() => onChoose(slot)}
          >
            <b>{hasTime(slot) ? slot.time : t('booking.any-time')}</b> <span>{leftOf(slot)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
