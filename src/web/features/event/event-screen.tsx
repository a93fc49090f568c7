import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect, useLocation, useParams, useSearchParams } from 'wouter';
import { isRefusal } from '../../api/call-error.ts';
import { refreshCart, watchStock } from '../../cart/cart-actions.ts';
import page from '../../checkout/booking-page.module.css';
import { chooseShowing } from '../../checkout/choose-showing.ts';
import { useEventPath } from '../../checkout/use-event-path.ts';
import { usePageTitle } from '../../ui/page-title.ts';
import { ErrorPage, Loading, NotFoundPage, Placeholder } from '../../ui/placeholder.tsx';
import { type CategoryEvent, useCategoryEvent } from './category-event.ts';
import { DayCarousel } from './day-carousel.tsx';
import { EventHeading } from './event-heading.tsx';
import { OrderCard } from './order-card.tsx';
import { PriceTable } from './price-table.tsx';
import { TimeList } from './time-list.tsx';
import { useChoice } from './use-choice.ts';

export default function EventScreen(): ReactNode {
  const params = useParams<{ hash: string; day?: string; time?: string }>();
  const [query] = useSearchParams();
  const pathOf = useEventPath();
  const { value: event, error, refresh } = useCategoryEvent(query.get('hash') ?? params.hash);
  useEffect(() => watchStock(() => void refresh()), [refresh]);
  // Orders are paid and lapse while the buyer is on other screens.
  useEffect(refreshCart, []);

  const address = { day: params.day, time: params.time };
  if (event?.seated) return <Redirect to={pathOf(event, address)} replace />;
  if (event) return <EventBooking event={event} refresh={refresh} {...address} />;
  if (isRefusal(error, 'not-found', 'bad-request')) return <NotFoundPage />;
  return error ? <ErrorPage error={error} retry={refresh} /> : <Loading />;
}

interface BookingProps {
  readonly event: CategoryEvent;
  readonly refresh: () => unknown;
  readonly day?: string;
  readonly time?: string;
}

function EventBooking({ event, refresh, ...asked }: BookingProps): ReactNode {
  const { t } = useTranslation();
  const [, goTo] = useLocation();
  const pathOf = useEventPath();
  usePageTitle(`${event.title} · ${t('scheme.title')}`);

  // Fixed on arrival, so that a day which sells out does not move from under the buyer.
  const [nearest] = useState(
    event.showings.find(({ placesLeft }) => placesLeft > 0) ?? event.showings.at(0),
  );
  const { day, showing } = chooseShowing(event, asked.day ?? nearest?.day, asked.time);
  const slot = typeof showing === 'string' ? undefined : showing;
  const choice = useChoice(event, slot);

  function open(address: { day?: string; time?: string }): void {
    goTo(pathOf(event, address), { replace: true });
  }

  function openDay(next: string): void {
    if (next === day) return;
    choice.reset();
    open({ day: next });
  }

  return (
    <div className={page.page}>
      <EventHeading event={event} />
      <div className={page.column}>
        {event.showings.length > 0 && (
          <DayCarousel showings={event.showings} chosen={day} onChoose={openDay} />
        )}
        {day && (
          <TimeList
            slots={event.showings.filter((each) => each.day === day)}
            chosen={slot}
            onChoose={open}
          />
        )}
        {typeof showing === 'string' ? (
          <Placeholder
            title={t(showing === 'choose-time' ? 'booking.choose-time' : `scheme.${showing}`)}
          />
        ) : (
          <PriceTable event={event} choice={choice} />
        )}
      </div>
      {event.showings.length > 0 && (
        <OrderCard event={event} slot={slot} choice={choice} onOutdated={refresh} />
      )}
    </div>
  );
}
