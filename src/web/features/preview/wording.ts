import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Edit } from '../../../../scheme-engine/edit/index.ts';
import type { LabelRule } from '../../../../scheme-engine/import/index.ts';
import {
  type Hall,
  labelsOf,
  type PlaceLabels,
  type SeatId,
} from '../../../../scheme-engine/model/index.ts';
import { placeName } from '../../i18n/phrases.ts';
import { useFormats } from '../../ui/use-formats.ts';

type Counted = 'seats' | 'rows' | 'sectors' | 'areas' | 'shapes';

/** "3 sectors, 1,204 seats", leaving out what there is none of. */
export function useCounts(): (counts: Partial<Record<Counted, number>>) => string {
  const { t } = useTranslation();
  const formats = useFormats();
  return (counts) =>
    (Object.entries(counts) as [Counted, number][])
      .filter(([, count]) => count > 0)
      .map(([what, count]) => t(`preview.count.${what}`, { count, number: formats.number(count) }))
      .join(t('place.separator'));
}

/** Guessed sectors are bare numbers, which would not read as a sector. */
export function nameOfLabels(t: TFunction, labels: PlaceLabels): string {
  const sector = labels.sector.replace(/^\d+$/, (number) => `${t('place.sector')} ${number}`);
  return placeName(t, { ...labels, sector }) || t('preview.unnamed');
}

export const nameOfPlace = (t: TFunction, hall: Hall, id: SeatId): string =>
  nameOfLabels(t, labelsOf(hall, id));

export function nameOfRule(t: TFunction, { from, name, up, part }: LabelRule): string {
  const whole = t(`preview.rule.${from}`, { name });
  const source = up ? t('preview.rule.of-group', { source: whole }) : whole;
  return part === undefined ? source : t('preview.rule.part', { source });
}

export function nameOfEdit(t: TFunction, edit: Edit): string {
  const title = t(`preview.edit.${edit.do}`);
  const detail = detailOf(t, edit);
  return detail ? t('preview.pair', { name: title, value: detail }) : title;
}

function detailOf(t: TFunction, edit: Edit): string {
  if ('name' in edit) return edit.name;
  if ('capacity' in edit) return String(edit.capacity);
  if ('start' in edit) return `${edit.start}…`;
  if ('mark' in edit) return `${edit.on ? '+' : '−'} ${t(`preview.mark.${edit.mark}`)}`;
  return edit.do === 'set-stage' && !edit.outline ? '−' : '';
}
