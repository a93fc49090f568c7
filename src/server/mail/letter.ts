import type { Language } from '../../contract/languages.ts';
import type { Instant } from '../clock.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { orderById } from '../orders/order.ts';
import { enqueue } from '../outbox/outbox.ts';

/** Each has a queue of its own, so that a rush of tickets keeps nobody from signing in. */
export const MAIL_JOBS = { usual: 'mail', urgent: 'urgent-mail' } as const;

/** Plain text, already translated. */
export interface Letter {
  /** An address, or an order's buyer: staff may correct that address while the letter waits. */
  readonly to: string | { readonly orderId: number };
  readonly language: Language;
  readonly subject: string;
  readonly paragraphs: readonly string[];
  /** Shown as a button. `path` is from the shop's root. */
  readonly link?: { readonly label: string; readonly path: string };
  /** This order's tickets are attached, as they stand when the letter is sent. */
  readonly ticketsOfOrder?: number;
  /** Someone is waiting for it at their screen. */
  readonly urgent?: boolean;
}

export interface Attachment {
  readonly filename: string;
  readonly contentType: string;
  readonly content: Buffer;
}

export const queueLetter = (trx: Transaction, letter: Letter, now: Instant): Promise<void> =>
  enqueue(trx, letter.urgent ? MAIL_JOBS.urgent : MAIL_JOBS.usual, letter, now);

export const recipientOf = async (db: Database, { to }: Letter): Promise<string> =>
  typeof to === 'string' ? to : (await orderById(db, to.orderId)).buyer_email;
