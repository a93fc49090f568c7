/** A plan that cannot become a hall. The message names the cause for the person who has the file. */
export class HallError extends Error {
  override readonly name = 'HallError';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
