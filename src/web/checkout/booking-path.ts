import type { CartEvent } from '../cart/cart.ts';

/** The screen that sells an event, at as much of a showing as is given. */
export function bookingPath(
  { hash, seated }: Pick<CartEvent, 'hash' | 'seated'>,
  { day, time }: { day?: string; time?: string } = {},
): string {
  const parts = [seated ? '/scheme' : '/event', encodeURIComponent(hash), day, time];
  return parts.filter(Boolean).join('/');
}
