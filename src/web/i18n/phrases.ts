import type { TFunction } from 'i18next';
import type { PlaceLabels } from '../../../scheme-engine/model/index.ts';
import type { Formats } from './formats.ts';

/** "row 3, seat 12", leaving out what the place does not have. */
export function rowAndSeat(t: TFunction, { row, seat }: PlaceLabels): string {
  return [row && t('place.row-named', { row }), seat && t('place.seat-named', { seat })]
    .filter(Boolean)
    .join(t('place.separator'));
}

/** "Stalls, row 3, seat 12". */
export function placeName(t: TFunction, place: PlaceLabels): string {
  return [place.sector, rowAndSeat(t, place)].filter(Boolean).join(t('place.separator'));
}

export function ticketCount(t: TFunction, formats: Formats, count: number): string {
  return t('event.tickets', { count, number: formats.number(count) });
}
