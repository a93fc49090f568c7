import type { Chore } from '../shop.ts';

export const orderChores: readonly Chore[] = [];
