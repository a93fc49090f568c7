import type { Chore } from '../shop.ts';
import { forgetOldCodes } from './captcha-codes.ts';
import { eraseDocuments } from './erase-documents.ts';

export const bookingChores: readonly Chore[] = [forgetOldCodes, eraseDocuments];
