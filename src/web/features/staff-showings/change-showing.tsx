import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cancelCall, postponeCall, type ShowingTitle } from '../../../contract/staff/showings.ts';
import { FormDialog, ReasonField, type Submitted } from '../../staff/form.tsx';
import { whenOf } from '../../staff/showing-phrases.tsx';
import { callStaff } from '../../staff/staff-calls.ts';
import { Callout } from '../../ui/callout.tsx';
import { Checkbox, TextField } from '../../ui/field.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { WatchedShowing } from './watched-showing.ts';
import { totalOf } from './zone-table.tsx';

export function PostponeShowing({ showing }: { showing: ShowingTitle }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();

  async function postpone({ field }: Submitted): Promise<void> {
    const startsAt = field('startsAt').replace('T', ' ');
    await callStaff(postponeCall, { showingId: showing.id, startsAt, reason: field('reason') });
  }

  return (
    <FormDialog
      opener={t('staff.change.postpone')}
      title={`${showing.title} · ${whenOf(formats, showing)}`}
      action={t('staff.change.postpone-action')}
      submit={postpone}
    >
      <p>{t('staff.change.postpone-about')}</p>
      <TextField
        label={t('staff.change.new-start')}
        name="startsAt"
        type="datetime-local"
        required
      />
      <ReasonField label={t('staff.change.reason')} />
    </FormDialog>
  );
}

export function CancelShowing({
  watched: { showing, zones },
}: {
  watched: WatchedShowing;
}): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const figures = {
    number: formats.number(totalOf(zones, 'sold')),
    total: formats.money(totalOf(zones, 'revenue')),
  };

  async function cancel({ field }: Submitted): Promise<void> {
    await callStaff(cancelCall, { showingId: showing.id, reason: field('reason') });
  }

  return (
    <FormDialog
      opener={t('staff.change.cancel')}
      title={`${showing.title} · ${whenOf(formats, showing)}`}
      action={t('staff.change.cancel-action')}
      submit={cancel}
    >
      <Callout tone="caution">{t('staff.change.cancel-about', figures)}</Callout>
      <ReasonField label={t('staff.change.reason')} />
      <Checkbox label={t('staff.change.final')} required />
    </FormDialog>
  );
}

interface ProgressProps {
  readonly showing: ShowingTitle;
  readonly done: number;
  readonly total: number;
}

export function ChangeProgress({ showing, done, total }: ProgressProps): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormats();
  const figures = { done: number(done), total: number(total) };
  const text = t(showing.cancelled ? 'staff.change.refunding' : 'staff.change.telling', figures);
  return (
    <Callout tone={done < total ? 'caution' : 'neutral'}>
      {text}
      {done < total && <progress value={done} max={total} aria-label={text} />}
    </Callout>
  );
}
