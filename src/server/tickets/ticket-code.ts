import { randomInt } from 'node:crypto';
import type { ShopEvent } from '../catalog/catalog.ts';
import type { Ticket } from '../orders/order.ts';
import { randomKey } from '../random-key.ts';
import { codePictureOf, dataAddressOf } from './code-picture.ts';

export type CodeKind = NonNullable<ShopEvent['ticketCode']>;

/** 66 random bits. Code 128 packs digits in pairs, so that they fit a phone's screen. */
const BARCODE_DIGITS = 20;

/** Capitals and digits make the smallest QR code. */
export function newTicketCode(kind: CodeKind = 'qr'): string {
  if (kind !== 'barcode') return randomKey().toUpperCase();
  return Array.from({ length: BARCODE_DIGITS }, () => randomInt(10)).join('');
}

/** A code keeps the look that it was made for, whatever the event says later. */
export function codeKindOf(event: ShopEvent, { code }: Pick<Ticket, 'code'>): CodeKind {
  if (code === null || event.ticketCode === 'none') return event.ticketCode ?? 'qr';
  return code.length === BARCODE_DIGITS ? 'barcode' : 'qr';
}

export const qrCodeAddress = (text: string): string => dataAddressOf(codePictureOf('qr', text));
export const barcodeAddress = (code: string): string =>
  dataAddressOf(codePictureOf('barcode', code));
