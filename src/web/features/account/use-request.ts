import { useTranslation } from 'react-i18next';
import { tellOfFailure } from '../../ui/notices.ts';
import { useSending } from '../../ui/use-sending.ts';

/** Sends as every form does, but tells of a failure under the account's own heading. */
export function useRequest(): { busy: boolean; run: (request: () => Promise<unknown>) => void } {
  const { t } = useTranslation();
  const [busy, send] = useSending();
  function run(request: () => Promise<unknown>): void {
    const fail = (error: unknown): void =>
      tellOfFailure(error, () => run(request), t('account.error'));
    send(() => request().catch(fail));
  }
  return { busy, run };
}
