import { pattern, string } from 'superstruct';
import { type Dispatcher, request } from 'undici';
import { SECOND_MS } from '../../clock.ts';

/** A buyer may be waiting for two calls in a row. */
export const BANK_TIMEOUT_MS = 10 * SECOND_MS;

/** An address from a bank that a browser may be sent to. */
export const WebAddress = pattern(string(), /^https?:\/\//);

export interface BankCall {
  readonly headers?: Record<string, string>;
  /** Given, the call is a POST. */
  readonly body?: object;
  readonly dispatcher?: Dispatcher;
}

/** Follows no redirect, as that would take the credentials elsewhere. */
export async function callBank(
  url: string,
  { headers, body, dispatcher }: BankCall,
): Promise<{ status: number; answer: unknown }> {
  const response = await request(url, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...headers },
    body: body && JSON.stringify(body),
    dispatcher,
    signal: AbortSignal.timeout(BANK_TIMEOUT_MS),
  });
  const status = response.statusCode;
  const answer = await response.body.json().catch((cause: unknown) => {
    throw new Error(`${new URL(url).host} answered ${status} without JSON.`, { cause });
  });
  return { status, answer };
}
