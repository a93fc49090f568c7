import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DoorTicket, Verdict } from '../../../contract/staff/door.ts';
import { placeName } from '../../i18n/phrases.ts';
import { whenOf } from '../../staff/showing-phrases.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { describeFailure } from '../../ui/notices.ts';
import { useFormats } from '../../ui/use-formats.ts';
import type { Check } from './checks.ts';
import styles from './verdict-panel.module.css';

export function VerdictPanel({ check, retry }: { check?: Check; retry: () => void }): ReactNode {
  const { t } = useTranslation();
  let content: ReactNode = <p>{t(check ? 'door.checking' : 'door.ready')}</p>;
  let tone = 'idle';
  if (check?.answer) {
    content = <Answer {...check.answer} />;
    tone = check.answer.verdict === 'admitted' ? 'yes' : 'no';
  } else if (check?.error) {
    content = (
      <>
        <strong>{t('door.unchecked')}</strong>
        <p>{describeFailure(check.error).text}</p>
        <Button onClick={retry}>{t('modal.retry')}</Button>
      </>
    );
    tone = 'unsure';
  }
  return (
    <output
      className={styles.panel}
      data-tone={tone}
      aria-live="assertive"
      aria-label={t('door.verdict-label')}
    >
      {content}
    </output>
  );
}

function Answer({ verdict, ticket, usedBy }: Verdict): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <>
      <strong>
        <Icon name={verdict === 'admitted' ? 'check' : 'close'} /> {t(`door.verdict.${verdict}`)}
      </strong>
      {verdict === 'used' && <b>{[ticket?.usedAt, usedBy].filter(Boolean).join(' · ')}</b>}
      {verdict === 'elsewhere' && ticket && (
        <b>
          {ticket.showing.title} · {whenOf(formats, ticket.showing)}
        </b>
      )}
      {ticket && <TicketFacts ticket={ticket} />}
    </>
  );
}

export function TicketFacts({ ticket }: { ticket: DoorTicket }): ReactNode {
  const { t } = useTranslation();
  const { kind, admits, visitor, papers, car, orderId } = ticket;
  const people = admits > 1 && t('door.admits', { number: admits });
  return (
    <>
      <b>{placeName(t, ticket)}</b>
      <span>{[visitor, ...papers, kind, people, car].filter(Boolean).join(' · ')}</span>
      <small>{t('staff.order.number', { number: orderId })}</small>
    </>
  );
}
