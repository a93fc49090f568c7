import { t } from 'i18next';
import { atom, getDefaultStore } from 'jotai';
import { ERROR_CODES } from '../../contract/errors.ts';
import { isRefusal, NetworkFailure, Refusal } from '../api/call-error.ts';

export interface Notice {
  readonly kind: 'info' | 'warning' | 'error';
  /** The name of its kind when not given. */
  readonly heading?: string;
  readonly text: string;
  readonly items?: readonly string[];
  readonly code?: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** What the modal has to say. Notices of the same thing are shown as one. */
export const noticesAtom = atom<readonly Notice[]>([]);

export function tell(notice: Notice): void {
  getDefaultStore().set(noticesAtom, (notices) => [...notices, notice]);
}

export function tellOfLimit(): void {
  tell({ kind: 'warning', text: t('modal.error-limit') });
}

/** `retry` is offered when the same request may well succeed the next time. */
export function tellOfFailure(error: unknown, retry: () => void, heading?: string): void {
  const passing = !(error instanceof Refusal) || isRefusal(error, 'inner', 'too-many-requests');
  tell({
    kind: isRefusal(error, 'limit') ? 'warning' : 'error',
    heading,
    ...describeFailure(error),
    action: passing ? { label: t('modal.retry'), run: retry } : undefined,
  });
}

export function describeFailure(error: unknown): Pick<Notice, 'text' | 'code'> {
  if (error instanceof NetworkFailure) return { text: t('modal.network') };
  if (error instanceof Refusal)
    return { text: error.message || t('modal.unknown'), code: error.code };
  return { text: t('modal.unknown'), code: ERROR_CODES.inner };
}
