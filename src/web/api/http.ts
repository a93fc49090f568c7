import { create, is } from 'superstruct';
import { addressOf, type Call, TOKEN_HEADER } from '../../contract/call.ts';
import { ErrorAnswer } from '../../contract/errors.ts';
import { withoutSuffixes } from '../../contract/language-suffixes.ts';
import { NetworkFailure, Refusal } from './call-error.ts';

const ANSWER_TIMEOUT_MS = 30_000;

export interface Sending {
  readonly token?: string;
  /** Replaces the call's own path. */
  readonly path?: string;
}

/** A GET without a token has no headers of its own, so the page's preload can answer it. */
export async function send<Request, Answer>(
  call: Call<Request, Answer>,
  request: Request,
  { token, path = call.path }: Sending = {},
): Promise<Answer> {
  const headers = new Headers();
  if (token) {
    headers.set(TOKEN_HEADER, token);
    headers.set('X-Requested-With', 'XMLHttpRequest');
  }
  const isPost = call.method === 'POST';
  if (isPost) headers.set('Content-Type', 'application/json');

  const address = isPost ? path : addressOf(call as Call, request as Record<string, string>);
  const response = await fetch(address, {
    method: call.method,
    headers,
    body: isPost ? JSON.stringify(request) : undefined,
    signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
  }).catch(failToReach);
  const body: unknown = await response.json().catch(failToReach);

  if (response.ok) return create(withoutSuffixes(call, body), call.answer);
  // Any other body is a proxy's, and says nothing of what the shop did.
  throw is(body, ErrorAnswer) ? new Refusal(body) : new NetworkFailure(response.statusText);
}

export async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address).catch(failToReach);
  if (!response.ok) throw new NetworkFailure(response.statusText);
  return response.arrayBuffer().catch(failToReach);
}

function failToReach(cause: unknown): never {
  throw new NetworkFailure('No answer from the shop', { cause });
}
