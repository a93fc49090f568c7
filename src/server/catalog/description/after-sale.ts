import {
  array,
  coerce,
  enums,
  type Infer,
  nonempty,
  number,
  object,
  optional,
  refine,
  string,
  union,
} from 'superstruct';
import { normalPromoCode, PROMO_LENGTH } from '../../../contract/discount.ts';
import {
  between,
  Count,
  distinct,
  Key,
  keyIn,
  LocalDay,
  mustBe,
  Percent,
  Sum,
  SumOrPercent,
  Text,
} from './values.ts';

const Code = coerce(
  mustBe<string>(
    `a code of ${PROMO_LENGTH.min} to ${PROMO_LENGTH.max} characters`,
    (code) =>
      typeof code === 'string' &&
      code === normalPromoCode(code) &&
      code.length >= PROMO_LENGTH.min &&
      code.length <= PROMO_LENGTH.max,
  ),
  union([string(), number()]),
  (written) => normalPromoCode(String(written)),
);

const PromoFields = object({
  code: Code,
  /** A sum comes off the order once, however many tickets it has. */
  off: SumOrPercent,
  /** The first and the last day on which the code can be entered, on the venue's clock. */
  from: optional(LocalDay),
  until: optional(LocalDay),
  /** How many orders may have it. */
  uses: optional(Count),
  /** All events when not given. */
  events: optional(array(keyIn('events'))),
});
export type PromoCode = Infer<typeof PromoFields>;

const PromoCode = refine(
  PromoFields,
  'days',
  ({ from, until }) => !from || !until || from <= until || 'ends before it begins',
);

const RefundReason = object({ id: Count, name: Text, description: optional(Text) });
export type RefundReason = Infer<typeof RefundReason>;

/** Promo codes, bonuses and the terms of refunds. */
export const afterSaleShopFields = {
  promoCodes: optional(distinct(array(PromoCode), 'code')),
  /** The share of what is paid for tickets that comes back as bonuses. None when not given. */
  bonusPercent: optional(Percent),
  /** What buyers choose from when they return tickets. */
  refundReasons: optional(distinct(nonempty(array(RefundReason)), 'id')),
  /** What they must agree to. A consent to the use of personal data when not given. */
  refundConsent: optional(Text),
};

const Offer = object({
  key: Key,
  name: Text,
  description: optional(Text),
  price: Sum,
  /** The most for one showing in one order. One for each ticket when not given. */
  limit: optional(Count),
});
export type Offer = Infer<typeof Offer>;

const ScaleStep = object({ daysBefore: between(0, 3650), percent: between(1, 100) });
export type ScaleStep = Infer<typeof ScaleStep>;

/** An event's special offers, its refund scale and the look of its tickets. */
export const afterSaleEventFields = {
  offers: optional(distinct(array(Offer), 'key')),
  /** What comes back when so many days or more are left. No online refunds when not given. */
  refundScale: optional(distinct(array(ScaleStep), 'daysBefore')),
  /** What the door scans. A QR code when not given. */
  ticketCode: optional(enums(['qr', 'barcode', 'none'] as const)),
};
