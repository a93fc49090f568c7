import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { publishHallCall } from '../../../contract/staff/office.ts';
import { Form, type Submitted } from '../../staff/form.tsx';
import page from '../../staff/page.module.css';
import { Card } from '../../staff/page.tsx';
import { callStaff } from '../../staff/staff-calls.ts';
import { TextField } from '../../ui/field.tsx';

export function PublishHall({ hallFile, name }: { hallFile: Uint8Array; name: string }): ReactNode {
  const { t } = useTranslation();

  async function publish({ field }: Submitted): Promise<string> {
    const request = { name: field('name'), file: new TextDecoder().decode(hallFile) };
    const { version } = await callStaff(publishHallCall, request);
    return t('staff.publish.done', { version, line: `published: ${request.name}` });
  }

  return (
    <Card title={t('staff.publish.title')}>
      <Form action={t('staff.publish.action')} submit={publish}>
        <TextField
          label={t('staff.publish.name')}
          name="name"
          defaultValue={name
            .toLowerCase()
            .match(/[a-z\d]+/g)
            ?.join('-')}
          pattern="[\w\-]{1,100}"
          required
        />
        <small className={page.soft}>{t('staff.publish.about')}</small>
      </Form>
    </Card>
  );
}
