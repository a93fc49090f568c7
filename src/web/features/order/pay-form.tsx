import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ERROR_CODES } from '../../../contract/errors.ts';
import { payCall } from '../../../contract/payment.ts';
import { call } from '../../api/call.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Button } from '../../ui/button.tsx';
import { Countdown } from '../../ui/countdown.tsx';
import { tell, tellOfFailure } from '../../ui/notices.ts';
import { useFormats } from '../../ui/use-formats.ts';
import { type Checkout, goToBank, toCheckout } from './pay-checkout.ts';
import styles from './pay-form.module.css';
import { QrDialog } from './pay-qr-dialog.tsx';
import type { Payment } from './payment-state.ts';
import { WalletDialog } from './wallet-dialog.tsx';

interface Props {
  readonly payment: Payment;
  readonly refresh: () => void;
  readonly beforePaying?: () => Promise<boolean>;
  readonly onAttempt: () => void;
}

export function PayForm({ payment, refresh, beforePaying, onAttempt }: Props): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const lang = useLanguage();
  const [chosenId, setChosenId] = useState(payment.usualBankId);
  const [busy, setBusy] = useState(false);
  const [checkout, setCheckout] = useState<Checkout>();
  const bank = payment.banks.find(({ id }) => id === chosenId) ?? payment.banks.at(0);

  // Back from the bank, the browser may restore this page just as it was left.
  useEffect(() => {
    const wake = (): void => setBusy(false);
    addEventListener('pageshow', wake);
    return () => removeEventListener('pageshow', wake);
  }, []);

  const [attemptSeen, setAttemptSeen] = useState(payment.attempt);
  if (attemptSeen !== payment.attempt) {
    setAttemptSeen(payment.attempt);
    // A QR code that the bank has declined cannot be paid again.
    if (payment.attempt === 'failed' && checkout?.kind === 'qr') setCheckout(undefined);
  }

  async function pay(): Promise<void> {
    if (!bank?.payPath) {
      const reason = bank ? 'unknown-bank' : 'no-bank';
      return tell({ kind: 'error', text: t(`errors.${reason}`), code: ERROR_CODES[reason] });
    }
    setBusy(true);
    onAttempt();
    try {
      const request = { hash: payment.hash, lang, bank_data: null };
      const next = toCheckout(await call(payCall, request, bank.payPath));
      if (next.kind === 'page' && goToBank(next)) return;
      setCheckout(next);
    } catch (error) {
      tellOfFailure(error, () => void pay());
    }
    setBusy(false);
    refresh();
  }

  async function press(): Promise<void> {
    if (!busy && (await beforePaying?.()) !== false) await pay();
  }

  function close(): void {
    setCheckout(undefined);
    refresh();
  }

  return (
    <>
      {bank && (
        <fieldset className={styles.banks}>
          <legend>{t('pay.method')}</legend>
          {payment.banks.map(({ id, name, description }) => (
            <label key={id}>
              <input
                type="radio"
                name="bank"
                checked={id === bank.id}
                onChange={() => setChosenId(id)}
              />
              <b>{name}</b> <small>{description}</small>
            </label>
          ))}
        </fieldset>
      )}
      <div className={styles.pay}>
        <Button busy={busy} onClick={() => void press()}>
          {t('pay.pay', { total: money(payment.total) })}
        </Button>
        <Countdown deadline={payment.payBy} label={t('pay.time-left')} />
      </div>
      {checkout?.kind === 'qr' && <QrDialog qr={checkout} payment={payment} onClose={close} />}
      {checkout?.kind === 'wallet' && <WalletDialog wallet={checkout} onClose={close} />}
    </>
  );
}
