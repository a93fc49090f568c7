import useSWR, { mutate, type SWRConfiguration } from 'swr';
import { type Member, sessionCall } from '../../contract/staff/access.ts';
import type { StaffCall } from '../../contract/staff/staff-call.ts';
import { isRefusal } from '../api/call-error.ts';
import { call } from '../api/call.ts';
import type { Reading } from '../api/use-answer.ts';
import { currentLanguage, useLanguage } from '../i18n/language.ts';

/** A call that the session no longer allows makes the page ask who is signed in. */
export async function callStaff<Request, Answer>(
  definition: StaffCall<Request, Answer, string>,
  request: NoInfer<Request>,
): Promise<Answer> {
  const lang = currentLanguage();
  try {
    // The role is checked before the body is read, so the address names the language too.
    return await call(definition, { ...request, lang }, `${definition.path}?lang=${lang}`);
  } catch (error) {
    if (isRefusal(error, 'sign-in-required', 'forbidden')) void mutate(sessionCall.path);
    throw error;
  }
}

export type StaffReading<Answer> = Omit<Reading<Answer>, 'outdated'>;

/** Reads a call, unless the request is null. */
export function useStaffAnswer<Request, Answer>(
  definition: StaffCall<Request, Answer>,
  request: NoInfer<Request> | null,
  options?: Pick<SWRConfiguration<Answer>, 'refreshInterval' | 'keepPreviousData'>,
): StaffReading<Answer> {
  const key = [definition.path, request, useLanguage()];
  const { data, error, mutate } = useSWR<Answer>(
    request && key,
    () => callStaff(definition, request!),
    { dedupingInterval: 0, ...options },
  );
  return { value: data, error, refresh: () => mutate() };
}

/** The value is null when no one is signed in. */
export function useSession(): StaffReading<Member | null> {
  const { data, error, mutate } = useSWR(sessionCall.path, () => callStaff(sessionCall, {}));
  return { value: data?.member, error, refresh: () => mutate() };
}

/** Reads anew all that is on screen, after a deed that may have changed any of it. */
export const refreshStaffAnswers = (): Promise<unknown> =>
  mutate((key) => Array.isArray(key) && String(key[0]).startsWith('/api/staff/'));

/** `crypto.randomUUID` is missing from a page served without TLS. */
export const newRequestKey = (): string => crypto.getRandomValues(new Uint32Array(5)).join('-');
