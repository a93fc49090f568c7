import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ERROR_CODES } from '../../../contract/errors.ts';
import { payCall } from '../../../contract/payment.ts';
import { call } from '../../api/call.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Countdown } from '../../ui/countdown.tsx';
import { tell, tellOfFailure } from '../../ui/notices.ts';
import { useFormats } from '../../ui/use-formats.ts';
import type { Order } from './order.ts';
import styles from './pay-form.module.css';

export function PayForm({ order, refresh }: { order: Order; refresh: () => void }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const lang = useLanguage();
  const [chosenId, setChosenId] = useState(order.usualBankId);
  const [busy, setBusy] = useState(false);
  const bank = order.banks.find(({ id }) => id === chosenId) ?? order.banks.at(0);

  // Back from the bank, the browser may restore this page just as it was left.
  useEffect(() => {
    const wake = (): void => setBusy(false);
    addEventListener('pageshow', wake);
    return () => removeEventListener('pageshow', wake);
  }, []);

  async function pay(): Promise<void> {
    if (busy) return;
    if (!bank?.payPath) {
      const reason = bank ? 'unknown-bank' : 'no-bank';
      return tell({ kind: 'error', text: t(`errors.${reason}`), code: ERROR_CODES[reason] });
    }
    setBusy(true);
    try {
      const request = { hash: order.hash, lang, bank_data: null };
      const { bankUrl } = await call(payCall, request, bank.payPath);
      location.assign(bankUrl);
    } catch (error) {
      setBusy(false);
      tellOfFailure(error, () => void pay());
      refresh();
    }
  }

  return (
    <>
      {order.attempt === 'failed' && <Callout tone="danger">{t('order.declined')}</Callout>}
      <fieldset className={styles.banks}>
        <legend>{t('payment.method')}</legend>
        {order.banks.map(({ id, name, description }) => (
          <label key={id}>
            <input
              type="radio"
              name="bank"
              checked={id === bank?.id}
              onChange={() => setChosenId(id)}
            />
            <b>{name}</b> <small>{description}</small>
          </label>
        ))}
      </fieldset>
      <div className={styles.pay}>
        <Button busy={busy} onClick={() => void pay()}>
          {t('order.pay', { total: money(order.total) })}
        </Button>
        <Countdown deadline={order.payBy} label={t('order.time-left')} />
      </div>
    </>
  );
}
