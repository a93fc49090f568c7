import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Composition, Duration } from '../../checkout/event-facts.tsx';
import type { EventDetails } from '../../checkout/event.ts';
import { AgeBadge } from '../../ui/badge.tsx';
import { Icon } from '../../ui/icon.tsx';
import styles from './event-heading.module.css';

export function EventHeading({ event }: { event: EventDetails }): ReactNode {
  const { t } = useTranslation();
  const { composition, durationMinutes, infoAddress } = event;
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
            <Duration minutes={durationMinutes} />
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
      <Composition items={composition} />
    </header>
  );
}
