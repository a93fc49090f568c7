import {
  array,
  boolean,
  enums,
  type Infer,
  literal,
  nullable,
  optional,
  record,
  string,
  type,
  unknown,
} from 'superstruct';
import { defineCall, Hash, Id } from './call.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';

export const BANK_CODE = { success: 0, verifying: 3, failed: 4 } as const;

export const OrderRequest = type({ hash: Hash, lang: Lang, bank_data: optional(unknown()) });

/** The part of the order view that is about paying. */
export const PaymentView = type({
  /** How the latest attempt to pay stands, or null when the bank has nothing to say yet. */
  bank_code: nullable(enums(Object.values(BANK_CODE))),
  paymentAllowed: boolean(),
  payments: array(
    type({
      creditcompany_id: Id,
      protocol_type: string(),
      protocol_kind: string(),
      name: string(),
      descript: string(),
    }),
  ),
  creditCompanyId: nullable(Id),
  /** The address of the pay call for each `creditcompany_id`. */
  urnPay: record(string(), string()),
});
export type PaymentView = Infer<typeof PaymentView>;

/** Sent to one of the order's `urnPay` addresses. Safe to repeat. */
export const payCall = defineCall({
  method: 'POST',
  path: '/api/order/pay/:bank',
  request: OrderRequest,
  answer: type({ errorCode: literal(SUCCESS), errorText: string(), bankUrl: string() }),
});
