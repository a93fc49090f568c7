/** Promo codes, bonuses and the terms of refunds. */
export const afterSaleShopFields = {};

/** An event's special offers and its refund scale. */
export const afterSaleEventFields = {};
