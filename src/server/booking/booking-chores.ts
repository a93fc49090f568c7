import type { Chore } from '../shop.ts';
import { forgetOldPictures } from './captcha-pictures.ts';
import { eraseDocuments } from './erase-documents.ts';

export const bookingChores: readonly Chore[] = [forgetOldPictures, eraseDocuments];
