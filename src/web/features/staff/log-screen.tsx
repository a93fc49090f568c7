import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Action, ACTIONS, logCall } from '../../../contract/staff/access.ts';
import { LogEntries } from '../../staff/log-entries.tsx';
import page from '../../staff/page.module.css';
import { Awaiting, Page } from '../../staff/page.tsx';
import { useStaffAnswer } from '../../staff/staff-calls.ts';
import { Button } from '../../ui/button.tsx';
import { Placeholder } from '../../ui/placeholder.tsx';
import { SelectField } from '../../ui/select-field.tsx';

export default function LogScreen(): ReactNode {
  const { t } = useTranslation();
  const [request, setRequest] = useState<{ action?: Action; before?: number }>({});
  const reading = useStaffAnswer(logCall, request);
  const { entries, next } = reading.value ?? {};
  const { action, before } = request;
  return (
    <Page title={t('staff.section.log')}>
      <SelectField
        label={t('staff.log.action')}
        value={action ?? ''}
        onChange={({ target }) =>
          setRequest({ action: ACTIONS.find((one) => one === target.value) })
        }
      >
        <option value="">{t('staff.all')}</option>
        {ACTIONS.map((one) => (
          <option key={one} value={one}>
            {t(`staff.action.${one}`)}
          </option>
        ))}
      </SelectField>
      {!entries && <Awaiting reading={reading} />}
      {entries?.length === 0 && <Placeholder title={t('staff.nothing-found')} />}
      <ul className={page.list} hidden={!entries?.length}>
        <LogEntries entries={entries ?? []} />
      </ul>
      <div className={page.row}>
        {before && (
          <Button look="plain" onClick={() => setRequest({ action })}>
            {t('staff.log.newest')}
          </Button>
        )}
        {next && (
          <Button look="plain" onClick={() => setRequest({ action, before: next })}>
            {t('staff.log.older')}
          </Button>
        )}
      </div>
    </Page>
  );
}
