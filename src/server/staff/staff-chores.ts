import type { Chore } from '../shop.ts';

export const staffChores: readonly Chore[] = [];
