import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatId } from '../../../../scheme-engine/model/index.ts';
import type { SeatMapHandle } from '../../../../scheme-engine/view/index.ts';
import { isRefusal } from '../../api/call-error.ts';
import type { SchemeAddress } from '../../api/showing.ts';
import { removeFromCart } from '../../cart/cart-actions.ts';
import { chooseShowing } from '../../checkout/choose-showing.ts';
import { PaymentChooser, YouthCardNotice } from '../../checkout/payment-chooser.tsx';
import { Callout } from '../../ui/callout.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { ErrorPage, Loading, NotFoundPage, Placeholder } from '../../ui/placeholder.tsx';
import { type Booking, useBooking } from './booking.ts';
import { Calendar } from './calendar.tsx';
import { CartPanel } from './cart-panel.tsx';
import { EventHeader } from './event-header.tsx';
import { type SeatedEvent, useEvent } from './event.ts';
import { HallView } from './hall-view.tsx';
import { OfferProvider, useTicketsLeft } from './offer-context.tsx';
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
  const choice = chooseShowing(event, day, time);
  const showing = typeof choice.showing === 'string' ? undefined : choice.showing;
  const obstacle = typeof choice.showing === 'string' ? choice.showing : 'not-uploaded';
  const booking = useBooking(event, showing);
  const soleShowing = event.showings.length === 1 ? showing : undefined;
  const map = useRef<SeatMapHandle>(null);
  const [asList, setAsList] = useState(false);

  function showPlace(id: SeatId): void {
    setAsList(false);
    map.current?.showPlaces([id]);
  }

  return (
    <OfferProvider booking={booking}>
      <div className={styles.screen}>
        <div className={styles.top}>
          <EventHeader event={event} soleShowing={soleShowing} />
          <div className={styles.choices}>
            {!soleShowing && <Calendar event={event} day={choice.day} showing={showing} />}
            <PaymentChooser
              event={event}
              onSwitch={() => removeFromCart((line) => line.event.id === event.id)}
            />
          </div>
          <YouthCardNotice event={event} />
          <SoldOutNotice booking={booking} />
        </div>
        <div className={styles.hall}>
          {showing && event.seated ? (
            <HallView booking={booking} map={map} asList={asList} setAsList={setAsList} />
          ) : (
            <Placeholder title={t(`scheme.${obstacle}`)} />
          )}
        </div>
        <CartPanel booking={booking} showPlace={showPlace} />
      </div>
    </OfferProvider>
  );
}

function SoldOutNotice({ booking }: { booking: Booking }): ReactNode {
  const { t } = useTranslation();
  if (useTicketsLeft(booking.showing) !== 0 || booking.lines.length > 0) return null;
  return <Callout tone="caution">{t('scheme.sold-out')}</Callout>;
}
