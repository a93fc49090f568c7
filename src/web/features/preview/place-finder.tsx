import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { idsBetween, selectAround, type Selection } from '../../../../scheme-engine/edit/index.ts';
import {
  type Hall,
  labelsOf,
  rowOf,
  type SeatId,
  seatRangeOf,
} from '../../../../scheme-engine/model/index.ts';
import { SelectField } from './controls.tsx';
import panel from './panel.module.css';
import { goTo } from './state.ts';

/** Further on, a list is of no use for finding a place, and slow to draw. */
const LONGEST_LIST = 2000;

/** Selects without the map: by keyboard, or by name. Each choice is known by its first place. */
export function PlaceFinder({ hall, places }: { hall: Hall; places: Selection }): ReactNode {
  const { t } = useTranslation();
  const { sectors, rows, seats, standing } = hall;
  const [first, last] = [places[0], places[places.length - 1]];
  const isSeated = last < seats.count;
  const sector = sectors.find((each) => {
    const [start, end] = seatRangeOf(hall, each);
    return first >= start && last < end;
  });
  const row = isSeated && rowOf(hall, first) === rowOf(hall, last) ? rowOf(hall, first) : undefined;
  const single = places.length === 1 ? first : undefined;

  const levels = [
    {
      reach: 'sector',
      firsts: [
        ...sectors.map(({ firstRow }) => rows.firstSeat[firstRow]),
        ...idsBetween(seats.count, seats.count + standing.length),
      ],
      chosen: sector ? rows.firstSeat[sector.firstRow] : single,
      whole: () => [],
    },
    {
      reach: 'row',
      firsts: sector
        ? [...rows.firstSeat.subarray(sector.firstRow, sector.firstRow + sector.rowCount)]
        : [],
      chosen: row === undefined ? undefined : rows.firstSeat[row],
      whole: () => selectAround(hall, first, 'sector'),
    },
    {
      reach: 'seat',
      firsts: row === undefined ? [] : selectAround(hall, first, 'row'),
      chosen: isSeated ? single : undefined,
      whole: () => selectAround(hall, first, 'row'),
    },
  ] as const;

  return (
    <fieldset className={panel.line} aria-label={t('preview.find')}>
      {levels.map(({ reach, firsts, chosen, whole }) => {
        const optionOf = (id: SeatId): [string, string] => [
          String(id),
          labelsOf(hall, id)[reach] || t('preview.unnamed'),
        ];
        return (
          <SelectField
            key={reach}
            label={t(`place.${reach}`)}
            value={String(chosen ?? '')}
            options={[['', '—'], ...firsts.slice(0, LONGEST_LIST).map(optionOf)]}
            onChange={(id) => goTo(id === '' ? whole() : selectAround(hall, Number(id), reach))}
          />
        );
      })}
    </fieldset>
  );
}
