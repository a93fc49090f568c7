import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventDetails } from '../../checkout/event.ts';
import { AgeBadge } from '../../ui/badge.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './event-heading.module.css';

export function EventHeading({ event }: { event: EventDetails }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { composition, durationMinutes, infoAddress } = event;
  const hours = Math.floor((durationMinutes ?? 0) / 60);
  const minutes = (durationMinutes ?? 0) % 60;
  return (
    <header className={styles.heading}>
      <div className={styles.title}>
        <h1>{event.title}</h1>
        <AgeBadge age={event.age} />
      </div>
      <ul className={styles.facts}>
        <li>
          <Icon name="pin" />
          {[event.venue, event.address].filter(Boolean).join(' · ')}
        </li>
        {durationMinutes !== null && (
          <li>
            <Icon name="clock" />
            {hours > 0 && t('scheme.hours', { hours })}{' '}
            {minutes > 0 && t('scheme.minutes', { minutes })}
          </li>
        )}
        {infoAddress && (
          <li>
            <Icon name="info" />
            <a href={infoAddress} target="_blank" rel="noreferrer">
              {t('scheme.info')}
            </a>
          </li>
        )}
      </ul>
      {event.note && <p>{event.note}</p>}
      {composition.length > 0 && (
        <details>
          <summary>
            {t('scheme.composition')} ({composition.length})
          </summary>
          <ol>
            {composition.map(({ day, time, title, venue }, i) => (
              <li key={i}>
                {formats.day(day, 'brief')} · {time} · <b>{title}</b> · {venue}
              </li>
            ))}
          </ol>
        </details>
      )}
    </header>
  );
}
