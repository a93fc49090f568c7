import type { Chore } from '../shop.ts';

export const mailChores: readonly Chore[] = [];
