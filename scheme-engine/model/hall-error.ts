export type HallErrorCode =
  | 'empty-file'
  | 'unknown-format'
  | 'unknown-version'
  | 'bad-xml'
  | 'bad-json'
  | 'bad-table'
  | 'bad-value'
  | 'bad-mapping'
  | 'bad-seat-size'
  | 'missing-column'
  | 'cut-short'
  | 'scheme-mismatch'
  | 'no-seats'
  | 'seat-out-of-reach'
  | 'too-large'
  | 'too-complex'
  | 'too-deep'
  | 'too-many-seats'
  | 'too-many-zones';

/** What a translation of the message needs. */
export interface HallErrorParams {
  /** In megabytes for `too-large`; elsewhere a count. */
  readonly limit?: number;
  readonly line?: number;
  readonly column?: number;
  /** A place that needs no translation, such as `zones[0].rows[3]`. */
  readonly place?: string;
}

/** A plan that cannot become a hall. The message names the cause for the person who has the file. */
export class HallError extends Error {
  override readonly name = 'HallError';
  readonly code: HallErrorCode;
  readonly params: HallErrorParams;

  constructor(code: HallErrorCode, message: string, params: HallErrorParams = {}) {
    super(message);
    this.code = code;
    this.params = params;
  }
}
