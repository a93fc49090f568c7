import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  FIRST_LABEL,
  ROW_ORDERS,
  rowLabels,
  type RowNumbering,
  SEAT_ORDERS,
  seatLabels,
  type SeatNumbering,
} from '../../../../scheme-engine/edit/index.ts';
import { Checkbox, TextField } from '../../ui/field.tsx';
import { correct } from './changes.ts';
import { SelectField, SmallButton } from './controls.tsx';
import panel from './panel.module.css';

/** `count` is how long the sample is. */
export function RowNumbers({ count }: { count: number }): ReactNode {
  const { t } = useTranslation();
  const [order, setOrder] = useState<RowNumbering['order']>('from-front');
  return (
    <NumberingForm
      action={t('preview.number-rows')}
      sample={(sequence) => rowLabels({ ...sequence, order }, count)}
      apply={(sequence) => correct({ do: 'number-rows', ...sequence, order })}
    >
      <SelectField
        label={t('preview.direction')}
        value={order}
        options={ROW_ORDERS.map((each) => [each, t(`preview.order.${each}`)])}
        onChange={setOrder}
      />
    </NumberingForm>
  );
}

export function SeatNumbers({ count }: { count: number }): ReactNode {
  const { t } = useTranslation();
  const [order, setOrder] = useState<SeatNumbering['order']>('from-left');
  const [skipsOne, setSkipsOne] = useState(false);
  const [runsOn, setRunsOn] = useState(false);
  const isFromEnd = order.startsWith('from');
  const way = {
    order,
    step: isFromEnd && skipsOne ? 2 : undefined,
    runOn: runsOn || undefined,
  } as const;
  return (
    <NumberingForm
      action={t('preview.number-seats')}
      sample={(sequence) => seatLabels({ ...sequence, ...way }, count)}
      apply={(sequence) => correct({ do: 'number-seats', ...sequence, ...way })}
    >
      <SelectField
        label={t('preview.facing-direction')}
        value={order}
        options={SEAT_ORDERS.map((each) => [each, t(`preview.order.${each}`)])}
        onChange={setOrder}
      />
      {isFromEnd && (
        <Checkbox
          label={t('preview.every-other')}
          checked={skipsOne}
          onChange={() => setSkipsOne(!skipsOne)}
        />
      )}
      <Checkbox label={t('preview.run-on')} checked={runsOn} onChange={() => setRunsOn(!runsOn)} />
    </NumberingForm>
  );
}

type Sequence = Pick<RowNumbering, 'start' | 'skip'>;

interface Props {
  readonly action: string;
  readonly sample: (sequence: Sequence) => string[];
  readonly apply: (sequence: Sequence) => Promise<void>;
  readonly children: ReactNode;
}

function NumberingForm({ action, sample, apply, children }: Props): ReactNode {
  const { t } = useTranslation();
  const [start, setStart] = useState('1');
  const [skipped, setSkipped] = useState('');
  const sequence = { start: start.trim(), skip: skipped.match(/[^\s,;，、]+/g) ?? undefined };
  const isValid = FIRST_LABEL.test(sequence.start);
  return (
    <form
      className={panel.stack}
      aria-label={action}
      onSubmit={(event) => {
        event.preventDefault();
        void apply(sequence);
      }}
    >
      <div className={panel.line}>
        <TextField
          label={t('preview.start')}
          value={start}
          aria-invalid={!isValid}
          onChange={(event) => setStart(event.currentTarget.value)}
        />
        <TextField
          label={t('preview.skip')}
          value={skipped}
          placeholder="13, I, O"
          onChange={(event) => setSkipped(event.currentTarget.value)}
        />
      </div>
      {children}
      <output className={isValid ? panel.sample : panel.note}>
        {isValid ? shortened(sample(sequence)) : t('preview.bad-start')}
      </output>
      <SmallButton type="submit" disabled={!isValid}>
        {action}
      </SmallButton>
    </form>
  );
}

/** The ends and the middle, where odd meets even. */
function shortened(labels: readonly string[]): string {
  if (labels.length <= 10) return labels.join(' ');
  const middle = labels.length >> 1;
  const pieces = [labels.slice(0, 2), labels.slice(middle - 2, middle + 2), labels.slice(-2)];
  return pieces.map((piece) => piece.join(' ')).join(' … ');
}
