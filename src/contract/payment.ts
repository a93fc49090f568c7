import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  literal,
  nullable,
  optional,
  record,
  string,
  type,
  union,
  unknown,
} from 'superstruct';
import { defineCall, Flag, Hash, Id } from './call.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';
import { Amount } from './money.ts';

export const BANK_CODE = { success: 0, verifying: 3, failed: 4 } as const;

export const PROTOCOL_KIND = {
  redirect: 'REDIRECT',
  form: 'FORM',
  qr: 'QR',
  wallet: 'WIDGET',
} as const;

/** The `state` in the address at which a buyer comes back from a bank. Neither proves anything. */
export const RETURN_STATE = { success: 'success', fail: 'return' } as const;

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
  /** A bank's page has been opened, and the bank does not know yet whether the buyer paid. */
  payment_open: Flag,
  /** That payment is by QR code, so no redirect will bring the buyer back. */
  payment_qr: Flag,
  /** Money that came too late or twice, and has been or is being sent back. */
  surplus: Amount,
});
export type PaymentView = Infer<typeof PaymentView>;

const accepted = { errorCode: literal(SUCCESS), errorText: string() };

const WalletAnswer = type({
  ...accepted,
  widgetUrl: string(),
  bankInvoiceId: string(),
  backUrl: string(),
  successUrl: optional(string()),
  failUrl: optional(string()),
});

/** Sent to one of the order's `urnPay` addresses. Safe to repeat. */
export const payCall = defineCall({
  method: 'POST',
  path: '/api/order/pay/:bank',
  request: OrderRequest,
  answer: union([
    type({ ...accepted, bankUrl: string() }),
    type({ ...accepted, form_action: string(), form_bank: record(string(), string()) }),
    /** The link that a bank's app opens, and the same as the data address of a QR code. */
    type({ ...accepted, form_qr_url: string(), form_qr_code: string() }),
    WalletAnswer,
  ]),
});

/** Polled while a QR code waits to be paid. Anything but 0 means that the order must be read again. */
export const statusChangeCall = defineCall({
  method: 'POST',
  path: '/api/order/status-change',
  request: OrderRequest,
  answer: integer(),
});
