import { useEffect, useEffectEvent } from 'react';
import { statusChangeCall } from '../../../contract/payment.ts';
import { call } from '../../api/call.ts';
import { useLanguage } from '../../i18n/language.ts';
import type { Payment } from './payment-state.ts';

const ORDER_POLL_MS = 20_000;
const QR_POLL_MS = 10_000;

/** An order that can be paid is polled too, as that may happen in another tab. */
export function usePaymentPolling(
  payment: Payment,
  isChecking: boolean,
  refresh: () => void,
): void {
  const lang = useLanguage();
  const { hash, payable, awaitsQr } = payment;
  useInterval(isChecking || (payable && !awaitsQr) ? ORDER_POLL_MS : undefined, refresh);
  useInterval(awaitsQr ? QR_POLL_MS : undefined, () => {
    call(statusChangeCall, { hash, lang, bank_data: null }).then(
      (change) => change !== 0 && refresh(),
      // The next poll asks again.
      () => {},
    );
  });
}

function useInterval(ms: number | undefined, work: () => void): void {
  const tick = useEffectEvent(work);
  useEffect(() => {
    if (ms === undefined) return undefined;
    const timer = setInterval(() => tick(), ms);
    return () => clearInterval(timer);
  }, [ms]);
}
