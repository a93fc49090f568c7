import type { Chore } from '../shop.ts';
import { sendLostLinks } from './find-order.ts';

export const orderChores: readonly Chore[] = [sendLostLinks];
