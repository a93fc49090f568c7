import { useAtomValue } from 'jotai';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { eventPath } from '../../../contract/pages.ts';
import { changeCart, loadCart } from '../../cart/cart-actions.ts';
import {
  type CartLine,
  cartLinesAtom,
  firstExpiry,
  linesByShowing,
  type ShowingLines,
} from '../../cart/cart.ts';
import page from '../../checkout/booking-page.module.css';
import { Checkout } from '../../checkout/checkout.tsx';
import { UnpaidOrders } from '../../checkout/held-elsewhere.tsx';
import { OrderLines } from '../../checkout/order-lines.tsx';
import { PaymentChooser, YouthCardNotice } from '../../checkout/payment-chooser.tsx';
import { TypeSelect } from '../../checkout/type-select.tsx';
import { whenOf } from '../../checkout/when.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Countdown } from '../../ui/countdown.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { FailureDetails, Loading, Placeholder } from '../../ui/placeholder.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { useCartEvents } from './cart-events.ts';
import styles from './cart-screen.module.css';

export default function CartScreen(): ReactNode {
  const { t } = useTranslation();
  const lines = useAtomValue(cartLinesAtom);
  const [isFresh, setFresh] = useState(false);
  usePageTitle(t('cart.title'));
  useEffect(() => void loadCart().then(() => setFresh(true)), []);

  if (lines.length > 0) return <FullCart lines={lines} />;
  if (!isFresh) return <Loading />;
  return (
    <Placeholder heading="h1" title={t('cart.empty')}>
      <UnpaidOrders />
      <ButtonLink to="/">{t('shell.home')}</ButtonLink>
    </Placeholder>
  );
}

function FullCart({ lines }: { lines: readonly CartLine[] }): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const { events, error, retry } = useCartEvents(lines);
  const showings = linesByShowing(lines);
  const isOneShowing = showings.length === 1;

  // An order is paid in one way, so a ticket that only the youth card buys waits for its own.
  const youthOnly = isOneShowing
    ? []
    : (events ?? []).filter((e) => !e.cards.includes('bank-card'));
  const isApart = ({ event }: Pick<CartLine, 'event'>): boolean =>
    youthOnly.some(({ hash }) => hash === event.hash);
  const together = lines.filter((line) => !isApart(line));

  return (
    <div className={page.page}>
      <header>
        <h1>{t('cart.title')}</h1>
        <Countdown deadline={firstExpiry(lines)} label={t('cart.held')} />
      </header>
      <div className={page.column}>
        {showings.map((group) => (
          <ShowingCard key={group.showing.id} {...group} isApart={isApart(group)} />
        ))}
        <UnpaidOrders />
        <Link to="/">{t('cart.browse')}</Link>
      </div>
      {together.length > 0 && (
        <aside className={page.order} aria-labelledby={id}>
          <h2 id={id}>{t('booking.order')}</h2>
          {events ? (
            <Checkout
              events={events.filter((event) => !isApart({ event }))}
              lines={together}
              layout="cart"
            >
              {isOneShowing && events[0].seated && (
                <>
                  <PaymentChooser event={events[0]} />
                  <YouthCardNotice event={events[0]} />
                </>
              )}
            </Checkout>
          ) : error ? (
            <div className={styles.failure}>
              <FailureDetails error={error} retry={retry} />
            </div>
          ) : (
            <Loading />
          )}
        </aside>
      )}
    </div>
  );
}

function ShowingCard(props: ShowingLines & { isApart: boolean }): ReactNode {
  const { event, showing, lines, isApart } = props;
  const { t } = useTranslation();
  const formats = useFormats();
  const path = eventPath(event, showing);

  function typeControl(line: CartLine): ReactNode {
    const { fares = [] } = line;
    // A price table's types have their own minimums and group sizes, which only the table keeps to.
    if (!event.seated || fares.length < 2) return null;
    return <TypeSelect line={line} fares={fares} lines={lines} />;
  }

  return (
    <section className={`${page.card} ${styles.showing}`}>
      <div className={styles.caption}>
        <h2>{event.title}</h2>
        <Link to={path}>
          {t('cart.change')}
          <span className="visually-hidden">: {event.title}</span>
        </Link>
      </div>
      <p className={page.soft}>{whenOf(formats, showing)}</p>
      <OrderLines
        lines={lines}
        typeControl={typeControl}
        onRemove={(line) => changeCart([{ ...line, quantity: 0 }])}
      />
      {isApart && (
        <Callout tone="caution">
          {t('cart.apart')}
          <Link to={path}>{t('cart.submit-youth')}</Link>
        </Callout>
      )}
    </section>
  );
}
