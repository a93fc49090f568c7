import { createHmac, timingSafeEqual } from 'node:crypto';
import { type Clock, DAY_MS } from '../clock.ts';
import type { Database } from '../database/tables.ts';
import { randomKey } from '../random-key.ts';

export const TOKEN_LIFE_MS = DAY_MS;
export const RENEWABLE_FOR_MS = 30 * DAY_MS;

/** A token is `visitor.issued.signature`. It needs no cookie and no row, and every server takes it. */
export interface Tokens {
  /** A fresh token: for the visitor of an earlier one, even expired, or else for a new visitor. */
  renew(earlier: unknown): string;
  visitorOf(token: unknown): string | undefined;
}

export async function openTokens(db: Database, clock: Clock): Promise<Tokens> {
  const { token_secret: secret } = await db
    .selectFrom('shop')
    .select('token_secret')
    .executeTakeFirstOrThrow();
  const sign = (claim: string): Buffer => createHmac('sha256', secret).update(claim).digest();

  function visitorOf(token: unknown, maxAgeMs: number): string | undefined {
    const parts = typeof token === 'string' && /^([\da-f]{32})\.(\d+)\.([\w-]{43})$/.exec(token);
    if (!parts) return undefined;
    const [, visitor, issued, signature] = parts;
    const genuine = timingSafeEqual(
      Buffer.from(signature, 'base64url'),
      sign(`${visitor}.${issued}`),
    );
    return genuine && clock() < Number(issued) + maxAgeMs ? visitor : undefined;
  }

  return {
    renew(earlier) {
      const claim = `${visitorOf(earlier, RENEWABLE_FOR_MS) ?? randomKey()}.${clock()}`;
      return `${claim}.${sign(claim).toString('base64url')}`;
    },
    visitorOf: (token) => visitorOf(token, TOKEN_LIFE_MS),
  };
}
