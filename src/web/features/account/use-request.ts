import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { tellOfFailure } from '../../ui/notices.ts';

/** Runs one request at a time. A failure is told in the modal, which offers to repeat it. */
export function useRequest(): { busy: boolean; run: (request: () => Promise<unknown>) => void } {
  const { t } = useTranslation();
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  function run(request: () => Promise<unknown>): void {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    void request()
      .catch((error: unknown) => tellOfFailure(error, () => run(request), t('account.error')))
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  }
  return { busy, run };
}
