import type { ErrorAnswer, ErrorReason } from '../contract/errors.ts';

type Details = Omit<ErrorAnswer, 'errorCode' | 'errorText'>;

/** An expected "no". Thrown inside a transaction, it also undoes everything written so far. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly reason: ErrorReason;
  readonly details: Details;

  constructor(reason: ErrorReason, details: Details = {}) {
    super(reason);
    this.reason = reason;
    this.details = details;
  }
}
