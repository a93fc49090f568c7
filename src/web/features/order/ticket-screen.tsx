import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { useParams } from 'wouter';
import { ticketViewCall } from '../../../contract/order.ts';
import { isRefusal } from '../../api/call-error.ts';
import { call } from '../../api/call.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Callout } from '../../ui/callout.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { ErrorPage, Loading, NotFoundPage } from '../../ui/placeholder.tsx';
import { CodeDialog } from './code-dialog.tsx';
import styles from './narrow-page.module.css';
import { TicketCard } from './ticket-card.tsx';
import { TicketFiles } from './ticket-files.tsx';
import { OccasionHeading } from './ticket-group.tsx';
import { type Ticket, toTicket } from './ticket.ts';

/** One ticket, to be handed to a friend. Nothing on it leads to the order. */
export default function TicketScreen(): ReactNode {
  const { t } = useTranslation();
  const { hash } = useParams<{ hash: string }>();
  const lang = useLanguage();
  const { data, error, mutate } = useSWR(
    [ticketViewCall.path, hash, lang],
    () => call(ticketViewCall, { hash, lang }),
    { keepPreviousData: true, shouldRetryOnError: (failure) => !isMissing(failure) },
  );
  if (isMissing(error)) return <NotFoundPage title={t('order.no-ticket')} />;
  if (data) return <TicketView ticket={toTicket(data.ticket)} car={data.carnumber} />;
  return error ? <ErrorPage error={error} retry={() => mutate()} /> : <Loading />;
}

const isMissing = (error: unknown): boolean => isRefusal(error, 'not-found', 'bad-request');

function TicketView({ ticket, car }: { ticket: Ticket; car: string | null }): ReactNode {
  const { t } = useTranslation();
  const [showsCode, setShowsCode] = useState(false);
  usePageTitle(t('order.ticket'));
  return (
    <div className={styles.page}>
      <h1>{t('order.ticket')}</h1>
      <OccasionHeading occasion={ticket.occasion} />
      <ul>
        <TicketCard ticket={ticket} car={car} onShowCode={() => setShowsCode(true)} />
      </ul>
      {ticket.hash ? (
        <TicketFiles scope="ticket" hash={ticket.hash} />
      ) : (
        <Callout tone="danger">{t('order.void')}</Callout>
      )}
      {showsCode && (
        <CodeDialog tickets={[ticket]} first={ticket} onClose={() => setShowsCode(false)} />
      )}
    </div>
  );
}
