import type { Language } from '../../contract/languages.ts';
import { FILE_KINDS, type FileKind, type FileScope } from '../../contract/order.ts';
import type { Attachment } from '../mail/letter.ts';
import { isValid, orderById } from '../orders/order.ts';
import type { Shop } from '../shop.ts';
import { calendarFileOf } from './calendar-file.ts';
import { contentsOf, type OrderContents } from '../orders/order-contents.ts';
import { printTickets } from './pdf/print-tickets.ts';

export interface FileRequest {
  /** The file of one ticket says nothing of its order or buyer. */
  readonly scope: FileScope;
  readonly kind: FileKind;
  readonly lang: Language;
}

/** An order's valid tickets as files for a letter. */
export async function ticketFiles(shop: Shop, orderId: number): Promise<Attachment[]> {
  const order = await orderById(shop.db, orderId);
  const contents = await contentsOf(shop, order);
  if (!contents.tickets.some(isValid)) return [];
  return Promise.all(
    FILE_KINDS.map((kind) =>
      ticketFile(shop, contents, { scope: 'order', kind, lang: order.language }),
    ),
  );
}

export async function ticketFile(
  shop: Shop,
  all: OrderContents,
  { scope, kind, lang }: FileRequest,
): Promise<Attachment> {
  const contents = { ...all, tickets: all.tickets.filter(isValid) };
  const filename = `${scope === 'order' ? `order-${all.order.id}` : 'ticket'}.${kind}`;
  if (kind === 'pdf') {
    const content = await printTickets(shop, contents, scope, lang);
    return { filename, contentType: 'application/pdf', content };
  }
  const content = Buffer.from(calendarFileOf(contents, lang, new URL(shop.origin()).hostname));
  return { filename, contentType: 'text/calendar; charset=utf-8', content };
}
