import { useAtom } from 'jotai';
import { type FormEvent, Fragment, type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Redirect, useParams } from 'wouter';
import type { HolderChoices, TicketHolder } from '../../../contract/nominal-visitor.ts';
import { eventPath } from '../../../contract/pages.ts';
import { isRefusal } from '../../api/call-error.ts';
import page from '../../checkout/booking-page.module.css';
import checkout from '../../checkout/checkout.module.css';
import { ConsentList } from '../../checkout/consent-list.tsx';
import { sessionAtom } from '../../checkout/session-atom.ts';
import { useCaptcha } from '../../checkout/use-captcha.tsx';
import { useSubmission } from '../../checkout/use-submission.ts';
import { whenOf } from '../../checkout/when.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Countdown, useHasPassed } from '../../ui/countdown.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { ErrorPage, Loading, NotFoundPage } from '../../ui/placeholder.tsx';
import { Sum } from '../../ui/sum.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { useValidation } from '../../ui/use-validation.ts';
import { HolderCard } from './holder-card.tsx';
import { type NamedOrder, type NamedTicket, sendNames, useNamedOrder } from './named-order.ts';
import styles from './nominal.module.css';

/** By ticket. A phone may reload the tab while its owner looks for a passport. */
const typedAtom = sessionAtom<Partial<Record<number, TicketHolder>>>('parterre.visitors', {});

export default function NominalScreen(): ReactNode {
  const { t } = useTranslation();
  const { hash } = useParams<{ hash: string }>();
  const { order, error, retry } = useNamedOrder(hash);
  if (order)
    return order.isOpen ? <NamesForm order={order} /> : <Redirect to={`/order/${hash}`} replace />;
  if (isRefusal(error, 'order-not-found', 'bad-request')) {
    return <NotFoundPage title={t('nominal.deleted')} />;
  }
  return error ? <ErrorPage error={error} retry={retry} /> : <Loading />;
}

function blankHolder({ cardHolder, homeCountry }: HolderChoices): TicketHolder {
  const [surname = '', name = '', ...rest] = cardHolder?.split(' ') ?? [];
  return {
    surname,
    name,
    middleName: rest.join(' '),
    age: '',
    birthDate: '',
    country: homeCountry,
    region: null,
    documentType: null,
    documentNumber: '',
  };
}

function NamesForm({ order }: { order: NamedOrder }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const id = useId();
  const [typed, setTyped] = useAtom(typedAtom);
  const [given, setGiven] = useState(order.consentsGiven);
  const { wasTried, validate } = useValidation();
  const { busy, run } = useSubmission();
  const captcha = useCaptcha();
  const hasExpired = useHasPassed(order.deadline);
  usePageTitle(t('nominal.title'));

  const { tickets, choices } = order;
  const holders = tickets.map((ticket) => typed[ticket.id] ?? blankHolder(choices));
  const showingOf = ({ event, day, time }: NamedTicket): string => [event.hash, day, time].join();

  function submit(event: FormEvent<HTMLFormElement>): void {
    if (!validate(event) || hasExpired) return;
    run(async () => {
      const hash = await captcha.guard((proof) => sendNames(order, holders, given, proof));
      if (hash) setTyped({});
      return hash && `/order/${hash}`;
    });
  }

  return (
    <>
      <form className={page.page} noValidate onSubmit={submit}>
        <header>
          <h1>{t('nominal.title')}</h1>
          <p>
            {t('nominal.enter')} <span className={page.soft}>{t('nominal.required')}</span>
          </p>
          {!hasExpired && <Countdown deadline={order.deadline} label={t('nominal.time-left')} />}
        </header>
        <div className={styles.cards}>
          {tickets.map((ticket, i) => (
            <Fragment key={ticket.id}>
              {(i === 0 || showingOf(ticket) !== showingOf(tickets[i - 1])) && (
                <hgroup>
                  <h2>{ticket.event.title}</h2>
                  <p className={page.soft}>{whenOf(formats, ticket, 'full')}</p>
                </hgroup>
              )}
              <HolderCard
                number={i + 1}
                ticket={ticket}
                choices={choices}
                holder={holders[i]}
                showsProblems={wasTried && !busy}
                onChange={(holder) => setTyped({ ...typed, [ticket.id]: holder })}
              />
            </Fragment>
          ))}
        </div>
        <aside className={page.order} aria-labelledby={id}>
          <h2 id={id}>{t('booking.order')}</h2>
          {hasExpired ? (
            <div className={checkout.body}>
              <Callout tone="caution">
                {t('nominal.expired')}
                <Link to={eventPath({ ...tickets[0].event, seated: false })}>
                  {t('nominal.again')}
                </Link>
              </Callout>
            </div>
          ) : (
            <>
              <div className={checkout.body}>
                {order.notice && <p className={styles.notice}>{order.notice}</p>}
                <ConsentList
                  consents={order.consents}
                  given={given}
                  showsProblems={wasTried}
                  onChange={setGiven}
                />
              </div>
              <div className={checkout.foot}>
                <Sum label={t('cart.total')} total={order.total} fee={0} />
                <Button type="submit" busy={busy}>
                  {t('nominal.confirm')}
                </Button>
              </div>
            </>
          )}
        </aside>
      </form>
      {captcha.prompt}
    </>
  );
}
