import type { Chore } from '../shop.ts';
import { sendLostLinks } from './lost-links.ts';

export const orderChores: readonly Chore[] = [sendLostLinks];
