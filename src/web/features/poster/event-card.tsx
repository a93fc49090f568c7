import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { schemePath } from '../../api/showing.ts';
import { utcDateOf } from '../../i18n/formats.ts';
import { ticketCount } from '../../i18n/phrases.ts';
import { AgeBadge, Badge } from '../../ui/badge.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './event-card.module.css';
import type { PosterEvent } from './poster-events.ts';

export function EventCard({ event }: { event: PosterEvent }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const next = event.showings.at(0);
  const others = event.showings.length - 1;
  return (
    <article className={styles.card}>
      <div className={styles.about}>
        <small>{event.venue}</small>
        <h2>
          <Link to={schemePath(event.hash)}>{event.title}</Link>
        </h2>
        <p>{event.description}</p>
        <div className={styles.marks}>
          <AgeBadge age={event.age} />
          {event.takesYouthCard && <Badge tone="caution">{t('payment.youth-card')}</Badge>}
          {others > 0 && <small>{t('poster.more-dates', { count: others })}</small>}
        </div>
      </div>
      <p className={styles.date}>
        {next && (
          <>
            <b>{utcDateOf(next.day).getUTCDate()}</b> <span>{formats.day(next.day, 'month')}</span>{' '}
            <small>
              {formats.day(next.day, 'weekday')} · {next.time}
            </small>
          </>
        )}
      </p>
      <p className={styles.tickets}>
        {event.ticketsLeft > 0 ? (
          <>
            <b>
              {t('poster.choose')} <Icon name="forward" />
            </b>
            <small>{ticketCount(t, formats, event.ticketsLeft)}</small>
          </>
        ) : (
          <small>{t('poster.no-tickets')}</small>
        )}
      </p>
    </article>
  );
}
