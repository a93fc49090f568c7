import type { AnswerOf } from '../../../contract/call.ts';
import type { Money } from '../../../contract/money.ts';
import type { orderViewCall } from '../../../contract/order.ts';
import { BANK_CODE } from '../../../contract/payment.ts';
import { nameOf } from '../../api/ticket-facts.ts';

/** All that paying for an order needs to know of it. */
export interface Payment {
  readonly hash: string;
  readonly total: Money;
  readonly byYouthCard: boolean;
  /** By this device's clock. */
  readonly payBy: number;
  readonly payable: boolean;
  /** How the latest attempt stands. An `open` one may or may not have been paid. */
  readonly attempt: keyof typeof BANK_CODE | 'open' | undefined;
  readonly awaitsQr: boolean;
  /** Money that came too late or twice. */
  readonly surplus: Money;
  readonly banks: readonly Bank[];
  readonly usualBankId: number | null;
}

export interface Bank {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly payPath: string | undefined;
}

export function toPayment(answer: AnswerOf<typeof orderViewCall>, now: number): Payment {
  return {
    hash: answer.hash,
    total: answer.demsumma,
    byYouthCard: answer.usepushkarta === 1,
    payBy: now + answer.reservetime * 1000,
    payable: answer.paymentAllowed,
    attempt: nameOf(BANK_CODE, answer.bank_code) ?? (answer.payment_open ? 'open' : undefined),
    awaitsQr: answer.payment_qr === 1,
    surplus: answer.surplus,
    banks: answer.payments.map((bank) => ({
      id: bank.creditcompany_id,
      name: bank.name,
      description: bank.descript,
      payPath: answer.urnPay[bank.creditcompany_id],
    })),
    usualBankId: answer.creditCompanyId,
  };
}
