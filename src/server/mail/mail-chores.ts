import { forgetLapsedSignIns } from '../accounts/sign-in.ts';
import type { Chore } from '../shop.ts';
import { sendLetters } from './send-letters.ts';

export const mailChores: readonly Chore[] = [sendLetters, forgetLapsedSignIns];
