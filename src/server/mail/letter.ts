import type { Language } from '../../contract/languages.ts';
import type { Instant } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import { enqueue } from '../outbox/outbox.ts';

export const MAIL_JOB = 'mail';

/** Plain text, already translated. */
export interface Letter {
  readonly to: string;
  readonly language: Language;
  readonly subject: string;
  readonly paragraphs: readonly string[];
  /** Shown as a button. `path` is from the shop's root. */
  readonly link?: { readonly label: string; readonly path: string };
  /** This order's tickets are attached, as they stand when the letter is sent. */
  readonly ticketsOfOrder?: number;
}

export interface Attachment {
  readonly filename: string;
  readonly contentType: string;
  readonly content: Buffer;
}

export const queueLetter = (trx: Transaction, letter: Letter, now: Instant): Promise<void> =>
  enqueue(trx, MAIL_JOB, letter, now);
