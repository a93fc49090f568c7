import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import {
  askBankCall,
  type Flagged,
  flaggedCall,
  retryRefundCall,
  settleCall,
} from '../../../contract/staff/orders.ts';
import { Form, FormDialog, ReasonField, type Submitted } from '../../staff/form.tsx';
import page from '../../staff/page.module.css';
import { Awaiting, Card, Page } from '../../staff/page.tsx';
import { callStaff, useStaffAnswer } from '../../staff/staff-calls.ts';
import { tell } from '../../ui/notices.ts';
import { Placeholder } from '../../ui/placeholder.tsx';
import { useFormats } from '../../ui/use-formats.ts';

export default function FlaggedScreen(): ReactNode {
  const { t } = useTranslation();
  const reading = useStaffAnswer(flaggedCall, {});
  return (
    <Page title={t('staff.section.flagged')} lead={t('staff.flagged.about')}>
      {!reading.value && <Awaiting reading={reading} />}
      {reading.value?.length === 0 && <Placeholder title={t('staff.flagged.none')} />}
      {reading.value?.map((flagged) => (
        <FlaggedMoney key={flagged.subject + flagged.id} {...flagged} />
      ))}
    </Page>
  );
}

function FlaggedMoney({ subject, id, orderId, at, amount, bankId, problem }: Flagged): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const isRefund = subject === 'refunds';
  const title = `${t(isRefund ? 'staff.transfer.refund' : 'staff.transfer.payment')} · ${money(amount)}`;

  async function askBank(): Promise<void> {
    const { settled } = await callStaff(askBankCall, { subject, id });
    tell({ kind: 'info', text: t(settled ? 'staff.flagged.settled' : 'staff.flagged.unsettled') });
  }
  async function retry(): Promise<void> {
    await callStaff(retryRefundCall, { id });
  }
  async function settle({ field }: Submitted): Promise<void> {
    await callStaff(settleCall, { subject, id, reason: field('reason') });
  }

  return (
    <Card title={title}>
      <p>{t(`staff.flagged.${problem}`)}</p>
      <p className={page.soft}>
        <Link to={`/staff/orders/${orderId}`}>{t('staff.order.number', { number: orderId })}</Link>{' '}
        · {[at, bankId].filter(Boolean).join(' · ')}
      </p>
      <div className={page.row}>
        {problem !== 'outside' && <Form action={t('staff.flagged.ask')} submit={askBank} />}
        {isRefund && problem !== 'outside' && (
          <Form action={t('staff.flagged.retry')} look="plain" submit={retry} />
        )}
        <FormDialog
          opener={t('staff.flagged.settle')}
          title={title}
          action={t('staff.flagged.settle')}
          submit={settle}
        >
          <p>{t('staff.flagged.settle-about')}</p>
          <ReasonField label={t('staff.flagged.how')} />
        </FormDialog>
      </div>
    </Card>
  );
}
