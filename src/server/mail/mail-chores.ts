import { forgetLapsedSignIns } from '../accounts/sign-in.ts';
import type { Chore } from '../shop.ts';
import { MAIL_JOBS } from './letter.ts';
import { sendLetters } from './send-letters.ts';

export const mailChores: readonly Chore[] = [
  (shop) => sendLetters(shop, MAIL_JOBS.urgent),
  (shop) => sendLetters(shop, MAIL_JOBS.usual),
  forgetLapsedSignIns,
];
