import type { TFunction } from 'i18next';
import { type Hall, labelsOf, type SeatId } from '../../../../scheme-engine/model/index.ts';
import { marksOf } from '../../../../scheme-engine/view/index.ts';
import type { Formats } from '../../i18n/formats.ts';
import { placeName } from '../../i18n/phrases.ts';
import { isFree, type Offer, placesOfArea, priceOf, type Summary, summaryOf } from './offer.ts';

/** "from ₽1,200" and "312 left", or only "Sold out". */
export function summaryLines(
  t: TFunction,
  formats: Formats,
  { left, lowest, hasDearer }: Summary,
): string[] {
  if (left === 0) return [t('scheme.none-left')];
  const price = formats.money(lowest);
  return [
    hasDearer ? t('scheme.from', { price }) : price,
    t('scheme.left', { number: formats.number(left) }),
  ];
}

/** A map asks on every frame, and only for the few areas that have room for a summary. */
export function areaSummaries(
  t: TFunction,
  formats: Formats,
  offer: Offer,
): (area: number) => string[] {
  const known: string[][] = [];
  return (area) =>
    (known[area] ??= summaryLines(t, formats, summaryOf(offer, placesOfArea(offer.hall, area))));
}

export const markNames = (t: TFunction, hall: Hall, id: SeatId): string[] =>
  marksOf(hall, id).map((mark) => t(`place.${mark}`));

/** All that the map shows of a place, for a screen reader. */
export function describePlace(
  t: TFunction,
  formats: Formats,
  offer: Offer,
  id: SeatId,
  inCart: boolean,
): string {
  const price = isFree(offer, id) && priceOf(offer, id);
  const state = inCart
    ? t('scheme.in-cart')
    : price
      ? formats.money(price.total)
      : t('scheme.taken');
  return [placeName(t, labelsOf(offer.hall, id)), ...markNames(t, offer.hall, id), state].join(
    '. ',
  );
}

/** "Stalls, row 3, seats 11, 12", with a part for each row that the seats are in. */
export function seatsName(t: TFunction, hall: Hall, seats: readonly SeatId[]): string {
  const rows = new Map<string, string[]>();
  for (const id of seats.toSorted((a, b) => a - b)) {
    const { seat, ...place } = labelsOf(hall, id);
    const row = placeName(t, { ...place, seat: '' });
    rows.set(row, [...(rows.get(row) ?? []), seat]);
  }
  const separator = t('place.separator');
  return [...rows]
    .map(([row, numbers]) => {
      const named = t(numbers.length > 1 ? 'place.seats-named' : 'place.seat-named', {
        seat: numbers.join(separator),
      });
      return [row, named].filter(Boolean).join(separator);
    })
    .join('; ');
}
