import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import buttons from '../../ui/button.module.css';
import { Countdown } from '../../ui/countdown.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { QrCheckout } from './pay-checkout.ts';
import styles from './pay-dialogs.module.css';
import type { Payment } from './payment-state.ts';

interface Props {
  readonly qr: QrCheckout;
  readonly payment: Payment;
  readonly onClose: () => void;
}

export function QrDialog({ qr, payment, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <Dialog title={t('pay.qr.title')} onClose={onClose}>
      <div className={styles.body}>
        <b className={styles.total}>{money(payment.total)}</b>
        <img
          className={styles.qr}
          src={qr.image}
          alt={t('pay.qr.image')}
          width={220}
          height={220}
        />
        <p>{t('pay.qr.hint')}</p>
        {/* A phone cannot scan its own screen. */}
        <a className={buttons.plain} href={qr.url} target="_blank" rel="noreferrer">
          {t('pay.qr.open')}
        </a>
        <Countdown deadline={payment.payBy} label={t('pay.time-left')} />
      </div>
    </Dialog>
  );
}
