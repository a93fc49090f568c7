import { sendRefunds } from '../refunds/send-refunds.ts';
import type { Chore } from '../shop.ts';
import { checkOverduePayments } from './check-payment.ts';

export const paymentChores: readonly Chore[] = [checkOverduePayments, sendRefunds];
