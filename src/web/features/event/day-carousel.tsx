import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DayFace } from '../../checkout/day-face.tsx';
import { IconButton } from '../../ui/button.tsx';
import type { Slot } from './category-event.ts';
import styles from './pickers.module.css';

interface Props {
  readonly showings: readonly Slot[];
  readonly chosen: string | undefined;
  readonly onChoose: (day: string) => void;
}

export function DayCarousel({ showings, chosen, onChoose }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const strip = useRef<HTMLDivElement>(null);
  const [ends, setEnds] = useState({ atStart: true, atEnd: true });
  const days = [...new Set(showings.map(({ day }) => day))];
  const open = new Set(showings.filter(({ placesLeft }) => placesLeft > 0).map(({ day }) => day));

  function measure(): void {
    const { scrollLeft, scrollWidth, clientWidth } = strip.current!;
    setEnds({ atStart: scrollLeft < 1, atEnd: scrollLeft + clientWidth > scrollWidth - 1 });
  }

  useLayoutEffect(() => {
    const element = strip.current!;
    element.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    return () => sizes.disconnect();
  }, []);

  function turn(pages: number): void {
    strip.current!.scrollBy({ left: pages * strip.current!.clientWidth, behavior: 'smooth' });
  }

  return (
    <section className={styles.picker} aria-labelledby={id}>
      <div className={styles.caption}>
        <h2 id={id}>{t('booking.date')}</h2>
        {!(ends.atStart && ends.atEnd) && (
          <>
            <IconButton
              icon="back"
              label={t('booking.earlier')}
              disabled={ends.atStart}
              onClick={() => turn(-1)}
            />
            <IconButton
              icon="forward"
              label={t('booking.later')}
              disabled={ends.atEnd}
              onClick={() => turn(1)}
            />
          </>
        )}
      </div>
      <div ref={strip} className={styles.days} onScroll={measure}>
        {days.map((day) => (
          <button
            key={day}
            type="button"
            aria-pressed={day === chosen}
            data-sold-out={!open.has(day)}
            onClick={() => onChoose(day)}
          >
            <DayFace day={day} />
            {!open.has(day) && <span className="visually-hidden"> {t('scheme.sold-out')}</span>}
          </button>
        ))}
      </div>
    </section>
  );
}
