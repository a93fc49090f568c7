import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MARK_NAMES, type Summary, summaryOf } from '../../../../scheme-engine/edit/index.ts';
import { floorsOf, SEAT_MARKS } from '../../../../scheme-engine/model/index.ts';
import { Checkbox } from '../../ui/field.tsx';
import { correct } from './changes.ts';
import { SmallButton } from './controls.tsx';
import { Group } from './group.tsx';
import { RowNumbers, SeatNumbers } from './numbering-forms.tsx';
import panel from './panel.module.css';
import { type Choice, choose, type Work } from './state.ts';
import { CapacityForm, ValueForm } from './value-form.tsx';
import { nameOfPlace, useCounts } from './wording.ts';

export function SelectionForms({ work, choice }: { work: Work; choice: Choice }): ReactNode {
  const { t } = useTranslation();
  const counts = useCounts();
  const { hall } = work.imported;
  const { places, serial } = choice;
  const summary = useMemo(() => summaryOf(hall, places), [hall, places]);
  const { seatCount, areaCount, rowCount, sectorCount } = summary;
  const what =
    places.length === 1
      ? nameOfPlace(t, hall, places[0])
      : counts({ sectors: sectorCount, rows: rowCount, seats: seatCount, areas: areaCount });

  // The keys empty the fields for a new selection. Ways of numbering are kept for the next sector.
  return (
    <>
      <div className={panel.stack}>
        <h2 aria-live="polite">{what}</h2>
        <Names key={serial} work={work} summary={summary} />
      </div>
      <div>
        {seatCount > 0 && (
          <>
            <Group title={t('preview.edit.number-rows')}>
              <RowNumbers count={summary.deepestSector} />
              {summary.deepestSector > 1 && (
                <ValueForm
                  label={t('preview.one-row')}
                  required
                  apply={(name) => correct({ do: 'set-row', name })}
                />
              )}
            </Group>
            <Group title={t('preview.edit.number-seats')}>
              <SeatNumbers count={summary.longestRow} />
            </Group>
            <Group title={t('preview.marks')}>
              <Marks summary={summary} />
            </Group>
          </>
        )}
        <Group title={t('preview.zone-and-floor')}>
          <ValueForm
            key={`zone ${serial}`}
            label={t('preview.zone')}
            defaultValue={summary.zone}
            suggestions={hall.zones}
            required
            apply={(name) => correct({ do: 'set-zone', name })}
          />
          <ValueForm
            key={`floor ${serial}`}
            label={t('preview.floor')}
            defaultValue={summary.floor}
            suggestions={floorsOf(hall).map(({ name }) => name)}
            apply={(name) => correct({ do: 'set-floor', name })}
          />
          <p className={panel.note}>{t('preview.zone-about')}</p>
        </Group>
        <div className={panel.buttons}>
          <SmallButton onClick={() => choose({})}>{t('preview.deselect')}</SmallButton>
          <SmallButton onClick={() => void correct({ do: 'remove' })}>
            {t('preview.remove')}
          </SmallButton>
        </div>
      </div>
    </>
  );
}

function Names({ work, summary }: { work: Work; summary: Summary }): ReactNode {
  const { t } = useTranslation();
  const { hall, labels } = work.imported;
  const { seatCount, areaCount, sectorCount, deepestSector } = summary;
  const [wantsMerge, setWantsMerge] = useState(labels === 'guessed');
  const canMerge = sectorCount > 1 && areaCount === 0;
  return (
    <>
      <ValueForm
        label={t('preview.sector-name')}
        defaultValue={summary.sector}
        suggestions={hall.sectors.map(({ name }) => name)}
        apply={(name) => correct({ do: canMerge && wantsMerge ? 'merge' : 'set-sector', name })}
      />
      {canMerge && (
        <Checkbox
          label={t('preview.merge')}
          checked={wantsMerge}
          onChange={() => setWantsMerge(!wantsMerge)}
        />
      )}
      {deepestSector === 1 && (
        <ValueForm
          label={t('preview.row-name')}
          defaultValue={summary.row}
          apply={(name) => correct({ do: 'set-row', name })}
        />
      )}
      {seatCount === 1 && (
        <ValueForm
          label={t('preview.seat-name')}
          defaultValue={summary.seat}
          required
          apply={(name) => correct({ do: 'set-seat', name })}
        />
      )}
      {areaCount > 0 && (
        <CapacityForm
          label={t('preview.capacity')}
          defaultValue={summary.capacity || undefined}
          apply={(capacity) => correct({ do: 'set-capacity', capacity })}
        />
      )}
    </>
  );
}

function Marks({ summary: { marksOnAll, marksOnAny } }: { summary: Summary }): ReactNode {
  const { t } = useTranslation();
  return MARK_NAMES.map((mark) => {
    const isOnAll = (marksOnAll & SEAT_MARKS[mark]) !== 0;
    return (
      <Checkbox
        key={mark}
        ref={(box) => {
          if (box) box.indeterminate = !isOnAll && (marksOnAny & SEAT_MARKS[mark]) !== 0;
        }}
        label={t(`preview.mark.${mark}`)}
        checked={isOnAll}
        onChange={() => void correct({ do: 'mark', mark, on: !isOnAll })}
      />
    );
  });
}
