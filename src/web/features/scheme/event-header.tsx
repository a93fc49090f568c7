import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Showing } from '../../api/showing.ts';
import { Composition, Duration } from '../../checkout/event-facts.tsx';
import { whenOf } from '../../checkout/when.ts';
import { useBackToPoster } from '../../ui/back-to-poster.ts';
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
  const back = useBackToPoster();
  const [expanded, setExpanded] = useState(false);
  return (
    <div className={styles.header} data-expanded={expanded}>
      <div className={styles.title}>
        {back && (
          <Link to={back.address} className={styles.round} aria-label={back.text} title={back.text}>
            <Icon name="back" />
          </Link>
        )}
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
            {whenOf(formats, soleShowing)}
          </li>
        )}
        <li>
          <Icon name="pin" />
          <span>
            {event.venue}
            {event.address && <span className={styles.detail}> · {event.address}</span>}
          </span>
        </li>
        {event.durationMinutes !== null && (
          <li className={styles.detail}>
            <Duration minutes={event.durationMinutes} />
          </li>
        )}
      </ul>
      {event.note && <p className={styles.note}>{event.note}</p>}
      <Composition items={event.composition} />
    </div>
  );
}
