import { sendRefunds } from '../refunds/send-refunds.ts';
import type { Chore } from '../shop.ts';
import { reconcilePayments } from './reconcile.ts';

export const paymentChores: readonly Chore[] = [reconcilePayments, sendRefunds];
