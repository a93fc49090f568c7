import { addDiscountCall, cancelDiscountCall } from '../../contract/discount.ts';
import { SUCCESS } from '../../contract/errors.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import { changeOrder } from '../orders/change-order.ts';
import { changeDiscounts } from './change-discounts.ts';

/** Enough for a family that mistypes, and far too few to guess a code. */
const GUESSES = { rateLimit: 30 };

export function discountRoutes(route: Route, shop: Shop): void {
  route(
    addDiscountCall,
    async ({ hash, bonuses, cardCode, promoCode }, { visitor }) => {
      const order = await changeOrder(shop, hash, (locked) =>
        changeDiscounts(locked, {
          promoCode: promoCode || undefined,
          bonuses: bonuses
            ? { amount: bonuses, visitor, cardCode: cardCode ?? undefined }
            : undefined,
        }),
      );
      return { errorCode: SUCCESS, promoCode: order.promo_code } as const;
    },
    GUESSES,
  );

  route(cancelDiscountCall, async ({ hash, only }) => {
    await changeOrder(shop, hash, (locked) =>
      changeDiscounts(locked, {
        promoCode: only === 'bonuses' ? undefined : null,
        bonuses: only === 'promo' ? undefined : null,
      }),
    );
    return { errorCode: SUCCESS } as const;
  });
}
