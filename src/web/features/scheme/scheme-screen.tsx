import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRefusal } from '../../api/call-error.ts';
import type { SchemeAddress } from '../../api/showing.ts';
import { Callout } from '../../ui/callout.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { ErrorPage, Loading, NotFoundPage, Placeholder } from '../../ui/placeholder.tsx';
import { useBooking } from './booking.ts';
import { Calendar } from './calendar.tsx';
import { CartPanel } from './cart-panel.tsx';
import { chooseShowing } from './choose-showing.ts';
import { EventHeader } from './event-header.tsx';
import { type SeatedEvent, useEvent } from './event.ts';
import { HallView } from './hall-view.tsx';
import { PaymentChooser, YouthCardNotice } from './payment-chooser.tsx';
import styles from './scheme-screen.module.css';

type BookingProps = Omit<SchemeAddress, 'hash'> & { event: SeatedEvent };

export default function SchemeScreen({ hash, day, time }: SchemeAddress): ReactNode {
  const { value: event, error, refresh } = useEvent(hash);
  if (event) return <EventBooking event={event} day={day} time={time} />;
  if (isRefusal(error, 'not-found', 'bad-request')) return <NotFoundPage />;
  return error ? <ErrorPage error={error} retry={refresh} /> : <Loading />;
}

function EventBooking({ event, day, time }: BookingProps): ReactNode {
  const { t } = useTranslation();
  usePageTitle(`${event.title} · ${t('scheme.title')}`);
  // Some messengers escape the colon of a link.
  const choice = chooseShowing(event.showings, day, time?.replace(/%3a/i, ':'));
  const showing = typeof choice.showing === 'string' ? undefined : choice.showing;
  const obstacle = typeof choice.showing === 'string' ? choice.showing : 'not-uploaded';
  const booking = useBooking(event, showing);
  const soleShowing = event.showings.length === 1 ? showing : undefined;

  return (
    <div className={styles.screen}>
      <div className={styles.top}>
        <EventHeader event={event} soleShowing={soleShowing} />
        <div className={styles.choices}>
          {!soleShowing && <Calendar event={event} day={choice.day} showing={showing} />}
          <PaymentChooser event={event} />
        </div>
        <YouthCardNotice booking={booking} />
        {showing?.ticketsLeft === 0 && booking.lines.length === 0 && (
          <Callout tone="caution">{t('scheme.sold-out')}</Callout>
        )}
      </div>
      <div className={styles.hall}>
        {showing && event.hasHall ? (
          <HallView booking={booking} showing={showing} />
        ) : (
          <Placeholder title={t(`scheme.${obstacle}`)} />
        )}
      </div>
      <CartPanel booking={booking} />
    </div>
  );
}
