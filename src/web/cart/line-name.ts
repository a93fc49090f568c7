import { t } from 'i18next';
import { placeName } from '../i18n/phrases.ts';
import type { CartLine } from './cart.ts';

/** "Stalls, row 3, seat 12, Child" or, for a quota, "Main exhibition, Child". */
export function lineName({ event, place, price, ticketType }: CartLine): string {
  const where = event.seated ? placeName(t, place) : price.category;
  return [where, ticketType.name].filter(Boolean).join(t('place.separator'));
}

export const countedName = (line: CartLine): string =>
  line.quantity > 1 ? `${lineName(line)} × ${line.quantity}` : lineName(line);
