import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePageTitle } from '../../ui/page-title.ts';
import { ErrorPage, Loading, Placeholder } from '../../ui/placeholder.tsx';
import { SeatRows } from '../../ui/seat-rows.tsx';
import { EventCard } from './event-card.tsx';
import { type PosterEvent, usePosterEvents } from './poster-events.ts';
import styles from './poster-screen.module.css';

export default function PosterScreen(): ReactNode {
  const { value: events, error, refresh } = usePosterEvents();
  if (events) return <Poster events={events} />;
  return error ? <ErrorPage error={error} retry={refresh} /> : <Loading />;
}

function Poster({ events }: { events: readonly PosterEvent[] }): ReactNode {
  const { t } = useTranslation();
  usePageTitle(t('poster.title'));
  return (
    <div className={styles.poster}>
      <div className={styles.masthead}>
        <div>
          <h1>{t('poster.title')}</h1>
          <p>{t('poster.lead')}</p>
        </div>
        <SeatRows />
      </div>
      {events.length === 0 && <Placeholder title={t('poster.empty')} />}
      {events.map((event) => (
        <EventCard key={event.hash} event={event} />
      ))}
    </div>
  );
}
