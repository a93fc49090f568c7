/** A fault that the person at the terminal can mend. It is printed without a stack. */
export class CommandError extends Error {
  override readonly name = 'CommandError';

  /** `cause` adds its own words, or its code where it has none. */
  constructor(message: string, cause?: unknown) {
    const reason = cause instanceof Error && (cause.message || codeOf(cause));
    super(reason ? `${message}: ${reason}` : message, { cause });
  }
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
