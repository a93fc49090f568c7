import type { EventDescription, ShopDetails } from '../catalog/description/index.ts';

export const AFTER_SALE_SHOP: Partial<ShopDetails> = {};

/** A demo event's special offers and refund scale. */
export const afterSaleOf = (_event: EventDescription): Partial<EventDescription> => ({});
