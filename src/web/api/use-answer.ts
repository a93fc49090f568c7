import { useCallback, useMemo } from 'react';
import useSWR, { type SWRConfiguration } from 'swr';
import { addressOf, type Call, EMBEDDED_ANSWERS_ID } from '../../contract/call.ts';
import { withoutSuffixes } from '../../contract/language-suffixes.ts';
import { call } from './call.ts';

/** For so long after the page came, what it carried is not asked for again. */
const EMBEDDED_FRESH_MS = 10_000;

const embedded: Record<string, unknown> = JSON.parse(
  document.getElementById(EMBEDDED_ANSWERS_ID)?.textContent ?? '{}',
);
const embeddedAt = Date.now();

export interface Reading<Value> {
  /** While another request loads, this stays the value of the one before. */
  readonly value: Value | undefined;
  /** The value is still that of the request before. */
  readonly outdated: boolean;
  readonly error: unknown;
  readonly refresh: () => Promise<unknown>;
}

/**
 * Reads a GET call, or nothing while `request` is null. `translate` turns its wire names into ours,
 * and must not change.
 */
export function useAnswer<Request extends Record<string, string | number>, Answer, Value>(
  definition: Call<Request, Answer>,
  request: NoInfer<Request> | null,
  translate: (answer: Answer) => Value,
  options?: Pick<
    SWRConfiguration,
    'refreshInterval' | 'revalidateOnFocus' | 'focusThrottleInterval'
  >,
): Reading<Value> {
  const address = request && addressOf(definition, request);
  const sent = address ? embedded[address] : undefined;
  const seed = useMemo(
    () => (sent ? (withoutSuffixes(definition, sent) as Answer) : undefined),
    [definition, sent],
  );
  const { data, error, mutate } = useSWR<{ address: string | null; answer: Answer }>(
    address,
    async () => ({ address, answer: await call(definition, request!) }),
    {
      fallbackData: seed && { address, answer: seed },
      revalidateOnMount: !(seed && isEmbeddedFresh()),
      keepPreviousData: true,
      ...options,
    },
  );
  const answer = data?.answer;
  return {
    value: useMemo(() => answer && translate(answer), [answer, translate]),
    outdated: data?.address !== address,
    error,
    refresh: useCallback(() => mutate(), [mutate]),
  };
}

/** For an answer whose names need no translation. */
export const asItIs = <Answer>(answer: Answer): Answer => answer;

const isEmbeddedFresh = (): boolean => Date.now() - embeddedAt < EMBEDDED_FRESH_MS;
