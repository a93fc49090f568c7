import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Showing } from '../../api/showing.ts';
import type { CompositionItem } from '../../checkout/event.ts';
import { AgeBadge } from '../../ui/badge.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './event-header.module.css';
import type { SeatedEvent } from './event.ts';

interface Props {
  readonly event: SeatedEvent;
  /** It needs no calendar, so it is named here. */
  readonly soleShowing: Showing | undefined;
}

export function EventHeader({ event, soleShowing }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const [expanded, setExpanded] = useState(false);
  return (
    <div className={styles.header} data-expanded={expanded}>
      <div className={styles.title}>
        <Link
          to="/"
          className={styles.round}
          aria-label={t('scheme.back')}
          title={t('scheme.back')}
        >
          <Icon name="back" />
        </Link>
        <h1>{event.title}</h1>
        <AgeBadge age={event.age} />
        {event.infoAddress && (
          <a
            className={styles.round}
            href={event.infoAddress}
            target="_blank"
            rel="noreferrer"
            aria-label={t('scheme.info')}
            title={t('scheme.info')}
          >
            <Icon name="info" />
          </a>
        )}
        <button
          type="button"
          className={styles.toggle}
          aria-label={t('scheme.description')}
          title={t('scheme.description')}
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          <Icon name="down" />
        </button>
      </div>
      <ul className={styles.facts}>
        {soleShowing && (
          <li className={styles.when}>
            <Icon name="calendar" />
            {formats.day(soleShowing.day, 'brief')} · {soleShowing.time}
          </li>
        )}
        <li>
          <Icon name="pin" />
          <span>
            {event.venue}
            {event.address && <span className={styles.detail}> · {event.address}</span>}
          </span>
        </li>
        {event.durationMinutes !== null && <Duration total={event.durationMinutes} />}
      </ul>
      {event.note && <p className={styles.note}>{event.note}</p>}
      {event.composition.length > 0 && <Composition items={event.composition} />}
    </div>
  );
}

function Duration({ total }: { total: number }): ReactNode {
  const { t } = useTranslation();
  const hours = Math.floor(total / 60);
  const minutes = total % 60;
  return (
    <li className={styles.detail}>
      <Icon name="clock" />
      {hours > 0 && t('scheme.hours', { hours })} {minutes > 0 && t('scheme.minutes', { minutes })}
    </li>
  );
}

function Composition({ items }: { items: readonly CompositionItem[] }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <details className={styles.composition}>
      <summary>
        {t('scheme.composition')} ({items.length})
      </summary>
      <ol>
        {items.map((item, i) => (
          <li key={i}>
            <b>{item.title}</b>
            <span>
              {formats.day(item.day, 'brief')} · {item.time}
            </span>
            <span>{[item.venue, item.address].filter(Boolean).join(' · ')}</span>
          </li>
        ))}
      </ol>
    </details>
  );
}
