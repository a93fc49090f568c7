import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useSearch } from 'wouter';
import { RETURN_STATE } from '../../../contract/payment.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { useHasPassed } from '../../ui/countdown.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { PayForm } from './pay-form.tsx';
import { usePaymentPolling } from './payment-polling.ts';
import type { Payment } from './payment-state.ts';

interface Props {
  readonly payment: Payment;
  readonly refresh: () => void;
  /** Resolves to false to stop the buyer from going to the bank. */
  readonly beforePaying?: () => Promise<boolean>;
  /** Shown when the order is neither paid, nor being checked, nor payable. */
  readonly whenOver: ReactNode;
}

export function PaymentStep(props: Props): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { surplus } = props.payment;
  return (
    <>
      {surplus > 0 && (
        <Callout tone="caution">{t('pay.surplus', { total: money(surplus) })}</Callout>
      )}
      <NextStep {...props} />
    </>
  );
}

function NextStep({ payment, refresh, beforePaying, whenOver }: Props): ReactNode {
  const { t } = useTranslation();
  const { attempt } = payment;
  const [returned, forgetReturn] = useReturnFromBank();
  const timeIsUp = useHasPassed(payment.payBy);
  // A bank may send the buyer back before it tells the shop, and some do so whether or not they paid.
  const isUnconfirmed = attempt === 'open' && returned === RETURN_STATE.success;
  usePaymentPolling(payment, refresh);

  if (attempt === 'success') return null;
  if (attempt === 'verifying' || isUnconfirmed) {
    return (
      <>
        <Callout tone="caution">
          {t(payment.byYouthCard ? 'pay.verifying-youth' : 'pay.verifying')}
        </Callout>
        {isUnconfirmed && (
          <Button look="plain" onClick={forgetReturn}>
            {t('pay.not-paid')}
          </Button>
        )}
      </>
    );
  }
  if (!payment.payable || timeIsUp) return whenOver;
  return (
    <>
      {(attempt === 'failed' || returned === RETURN_STATE.fail) && (
        <Callout tone="danger">{t('pay.failed')}</Callout>
      )}
      <PayForm
        payment={payment}
        refresh={refresh}
        beforePaying={beforePaying}
        onAttempt={forgetReturn}
      />
    </>
  );
}

/** What the address says of the buyer's visit to the bank, and a way to take that out of it. */
function useReturnFromBank(): [string | null, () => void] {
  const [path, navigate] = useLocation();
  const state = new URLSearchParams(useSearch()).get('state');
  return [state, () => navigate(path, { replace: true })];
}
