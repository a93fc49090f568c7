import type { Chore } from '../shop.ts';

export const bookingChores: readonly Chore[] = [];
