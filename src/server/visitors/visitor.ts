/** Who is buying. */
export interface Visitor {
  /** Whom the token stands for. Holds, and signing in, belong to it. */
  readonly visitor: string;
  /** Undefined on this machine: that is a proxy or a test, not one buyer's address. */
  readonly address?: string;
}
