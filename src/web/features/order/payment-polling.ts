import { useEffect, useEffectEvent } from 'react';
import { statusChangeCall } from '../../../contract/payment.ts';
import { call } from '../../api/call.ts';
import { useLanguage } from '../../i18n/language.ts';
import type { Payment } from './payment-state.ts';

const ORDER_POLL_MS = 20_000;
const QR_POLL_MS = 10_000;

/** Not only while the bank checks: an order may be paid in another tab, and even after its time. */
export function usePaymentPolling(payment: Payment, refresh: () => void): void {
  const lang = useLanguage();
  const { hash, payable, attempt, awaitsQr } = payment;
  const mayChange = payable || attempt === 'open' || attempt === 'verifying';
  useInterval(mayChange && !awaitsQr ? ORDER_POLL_MS : undefined, refresh);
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
