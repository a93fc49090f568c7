import { ERROR_CODES, type ErrorAnswer, type ErrorReason } from '../../contract/errors.ts';
import type { Money } from '../../contract/money.ts';

const REASONS = new Map(
  Object.entries(ERROR_CODES).map(([reason, code]) => [code as string, reason as ErrorReason]),
);

/** The server said no. The message is in the buyer's language. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: string;
  readonly reason: ErrorReason;
  readonly showingId: number | undefined;
  readonly takenSeats: readonly number[];
  readonly newTotal: Money | undefined;

  constructor(answer: ErrorAnswer) {
    super(answer.errorText);
    this.code = answer.errorCode;
    this.reason = REASONS.get(answer.errorCode) ?? 'inner';
    this.showingId = answer.calendar_id;
    this.takenSeats = answer.seat_ids ?? [];
    this.newTotal = answer.demsumma;
  }
}

/** No answer came from the shop, so the request may or may not have taken effect. */
export class NetworkFailure extends Error {
  override readonly name = 'NetworkFailure';
}

export function isRefusal(error: unknown, ...reasons: ErrorReason[]): error is Refusal {
  return error instanceof Refusal && reasons.includes(error.reason);
}
