import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnswerOf, RequestOf } from '../../../contract/call.ts';
import { MAX_TICKETS } from '../../../contract/cart.ts';
import type { Money } from '../../../contract/money.ts';
import { type SaleLine, sellCall } from '../../../contract/staff/showings.ts';
import { ticketCount } from '../../i18n/phrases.ts';
import { FormDialog, type Submitted } from '../../staff/form.tsx';
import page from '../../staff/page.module.css';
import { whenOf } from '../../staff/showing-phrases.tsx';
import { callStaff } from '../../staff/staff-calls.ts';
import { EmailField } from '../../ui/email-field.tsx';
import { TextField } from '../../ui/field.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { WatchedShowing } from './watched-showing.ts';

interface Props {
  readonly watched: WatchedShowing;
  readonly channel: RequestOf<typeof sellCall>['channel'];
  readonly lines: SaleLine[];
  readonly count: number;
  readonly total: Money;
  readonly finish: (sale: AnswerOf<typeof sellCall>) => void;
}

export function SellDialog({ watched, channel, lines, count, total, finish }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { showing, stock, needsEmail } = watched;
  const title = t(`staff.sale.${channel}`, { total: formats.money(total) });

  async function sell({ key, field }: Submitted): Promise<void> {
    const buyer = { fio: field('fio'), phone: field('phone'), email: field('email') };
    const place = { showingId: showing.id, hall: stock.hallVersion };
    finish(
      await callStaff(sellCall, { key, ...place, channel, lines, totalSeen: total, ...buyer }),
    );
  }

  return (
    <FormDialog
      opener={count > 0 && count <= MAX_TICKETS ? title : undefined}
      look={channel === 'cash' ? 'primary' : 'plain'}
      title={title}
      action={t('staff.sale.issue')}
      submit={sell}
    >
      <p>
        <b>{ticketCount(t, formats, count)}</b> · {showing.title} · {whenOf(formats, showing)}
      </p>
      <TextField label={t('form.fio')} name="fio" autoComplete="off" />
      <div className={page.fields}>
        <TextField label={t('form.phone')} name="phone" type="tel" autoComplete="off" />
        <EmailField name="email" autoComplete="off" required={needsEmail} />
      </div>
      <small className={page.soft}>
        {t(needsEmail ? 'staff.sale.needs-email' : 'staff.sale.optional')}
      </small>
    </FormDialog>
  );
}
