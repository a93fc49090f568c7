import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isReturned, type TicketFacts } from '../api/ticket-facts.ts';
import { Badge } from './badge.tsx';
import styles from './order-layout.module.css';

interface LayoutProps {
  readonly heading: ReactNode;
  readonly children: ReactNode;
  /** The sum and the next step: beside the tickets on a wide screen, and after them on a phone. */
  readonly panel: ReactNode;
  /** On a phone, for a panel that has news. */
  readonly panelFirst?: boolean;
  readonly buyer: { readonly name: string; readonly details: readonly string[] };
}

/** The frame of the pages about one order. */
export function OrderLayout({
  heading,
  children,
  panel,
  panelFirst,
  buyer,
}: LayoutProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.page} data-panel-first={panelFirst}>
      <div className={styles.heading}>{heading}</div>
      <div className={styles.main}>{children}</div>
      {panel && <div className={styles.panel}>{panel}</div>}
      {(buyer.name || buyer.details.some(Boolean)) && (
        <section className={styles.buyer}>
          <h2>{t('order.buyer')}</h2>
          <p>{buyer.name}</p>
          {buyer.details.filter(Boolean).map((detail) => (
            <small key={detail}>{detail}</small>
          ))}
        </section>
      )}
    </div>
  );
}

/** Nothing, for a ticket that is simply valid. */
export function TicketBadge({ ticket }: { ticket: TicketFacts }): ReactNode {
  const { t } = useTranslation();
  const { status, used } = ticket;
  if (status === 'kept') return used && <Badge tone="neutral">{t('order.used')}</Badge>;
  return (
    <Badge tone={isReturned(ticket) ? 'neutral' : 'caution'}>{t(`return.status.${status}`)}</Badge>
  );
}
