import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatISO } from 'date-fns/formatISO';
import { addressOf } from '../../../contract/call.ts';
import { exportCall, exportFileCall } from '../../../contract/staff/office.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Form } from '../../staff/form.tsx';
import page from '../../staff/page.module.css';
import { Card, Page } from '../../staff/page.tsx';
import { callStaff } from '../../staff/staff-calls.ts';
import { TextField } from '../../ui/field.tsx';

const today = (): string => formatISO(Date.now(), { representation: 'date' });

export default function ExportScreen(): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const [to, setTo] = useState(today);
  const [from, setFrom] = useState(to.replace(/\d\d$/, '01'));

  async function download(): Promise<void> {
    const { key } = await callStaff(exportCall, { from, to });
    location.assign(addressOf(exportFileCall, { key, lang }));
  }

  return (
    <Page title={t('staff.section.export')} width="narrow">
      <Card title={t('staff.export.title')}>
        <Form action={t('staff.export.action')} submit={download}>
          <p>{t('staff.export.about')}</p>
          <div className={page.fields}>
            <TextField
              label={t('staff.export.from')}
              type="date"
              required
              value={from}
              max={to}
              onChange={({ target }) => setFrom(target.value)}
            />
            <TextField
              label={t('staff.export.to')}
              type="date"
              required
              value={to}
              onChange={({ target }) => setTo(target.value)}
            />
          </div>
        </Form>
      </Card>
    </Page>
  );
}
