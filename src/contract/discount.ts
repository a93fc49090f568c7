import {
  enums,
  type Infer,
  integer,
  literal,
  nullable,
  optional,
  size,
  string,
  type,
} from 'superstruct';
import { defineCall, Flag, Hash } from './call.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';
import { Amount, type Money } from './money.ts';

export const PROMO_LENGTH = { min: 3, max: 40 } as const;

export const normalPromoCode = (typed: string): string => typed.trim().toUpperCase();

/** A bonus is worth one rouble, tenge or dollar. Calls count bonuses in minor units too. */
export const BONUS: Money = 100;

export const DiscountData = type({
  /** 1 when the order takes neither promo codes nor bonuses. */
  isBlocked: Flag,
  /** Whether the shop has any promo codes, and whether it gives bonuses. */
  hasPromoCodes: Flag,
  hasBonuses: Flag,
  /** The card of whoever is signed in, its balance, and the most that this order can take of it. */
  cardCode: nullable(string()),
  totalBalance: Amount,
  availableBonuses: Amount,
  useBonuses: Amount,
  /** What the order earns. */
  chargedBonus: Amount,
  promoCode: nullable(string()),
  /** What the promo code takes off. */
  totalDiscount: Amount,
  /** The order's `bank_code` under its older name, and what a buyer is told of it. */
  pochtaBankCode: nullable(integer()),
  pochtaBankText: nullable(string()),
});
export type DiscountData = Infer<typeof DiscountData>;
export type BankNotice = Pick<DiscountData, 'pochtaBankCode' | 'pochtaBankText'>;

/** Sets the promo code, the bonuses to spend, or both. What is left out stays. Safe to repeat. */
export const addDiscountCall = defineCall({
  method: 'POST',
  path: '/api/order/add-discount',
  request: type({
    hash: Hash,
    lang: Lang,
    bonuses: optional(nullable(Amount)),
    /** Only compared with the card of whoever is signed in. */
    cardCode: optional(nullable(size(string(), 0, 100))),
    promoCode: optional(nullable(size(string(), 0, 100))),
  }),
  answer: type({ errorCode: literal(SUCCESS), promoCode: nullable(string()) }),
});

export const cancelDiscountCall = defineCall({
  method: 'POST',
  path: '/api/order/cancel-discount',
  request: type({ hash: Hash, lang: Lang, only: optional(enums(['promo', 'bonuses'] as const)) }),
  answer: type({ errorCode: literal(SUCCESS) }),
});
