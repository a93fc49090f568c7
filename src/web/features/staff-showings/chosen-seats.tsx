import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { blockCall, releaseCall, toRuns } from '../../../contract/staff/showings.ts';
import { Form } from '../../staff/form.tsx';
import page from '../../staff/page.module.css';
import { Card } from '../../staff/page.tsx';
import { callStaff } from '../../staff/staff-calls.ts';
import { Button } from '../../ui/button.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { type ChoiceProps, PLACE_STATES, type PlaceState, stateOf } from './watched-showing.ts';

export function ChosenSeats({ watched, chosen, choose }: ChoiceProps): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormats();
  const thatAre = (...states: PlaceState[]): number[] =>
    chosen.filter((id) => states.includes(stateOf(watched, id)));
  const counts = PLACE_STATES.map((state) => ({ state, count: thatAre(state).length }));

  function deed(call: typeof blockCall, label: 'block' | 'release', seats: number[]): ReactNode {
    async function submit(): Promise<void> {
      const { showing, stock } = watched;
      await callStaff(call, {
        showingId: showing.id,
        hall: stock.hallVersion,
        seats: toRuns(seats),
      });
      choose([]);
    }
    const action = t(`staff.chosen.${label}`, { number: number(seats.length) });
    return seats.length > 0 && <Form action={action} look="plain" submit={submit} />;
  }

  return (
    <Card title={t('staff.chosen.title')}>
      <output className={page.soft}>
        {counts
          .filter(({ count }) => count > 0)
          .map(({ state, count }) => `${t(`staff.place.${state}`)}: ${number(count)}`)
          .join(' · ') || t('staff.chosen.none')}
      </output>
      {chosen.length > 0 && (
        <div className={page.row}>
          {deed(blockCall, 'block', thatAre('free'))}
          {deed(releaseCall, 'release', thatAre('blocked'))}
          <Button look="plain" onClick={() => choose([])}>
            {t('staff.chosen.clear')}
          </Button>
        </div>
      )}
    </Card>
  );
}
