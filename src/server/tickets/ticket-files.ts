import type { Attachment } from '../mail/letter.ts';
import type { Shop } from '../shop.ts';

/** An order's valid tickets as files for a letter. */
export const ticketFiles = async (_shop: Shop, _orderId: number): Promise<Attachment[]> => [];
