import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { isFramed } from './pay-checkout.ts';
import styles from './pay-dialogs.module.css';
import {
  addressAfter,
  openWindow,
  talkToWallet,
  type Wallet,
  type WalletResult,
} from './wallet-widget.ts';

interface Props {
  readonly wallet: Wallet;
  readonly onClose: () => void;
}

export function WalletDialog({ wallet, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const frame = useRef<HTMLIFrameElement>(null);
  const [ownWindow, setOwnWindow] = useState<Window>();
  // A bank that agrees to be framed by the shop has not agreed to the site that frames the shop.
  const isInline = !ownWindow && !isFramed();

  function end(result: WalletResult): void {
    if (result !== 'closed') {
      const { pathname, search } = addressAfter(wallet, result);
      navigate(pathname + search);
    }
    onClose();
  }

  const onEnd = useEffectEvent(end);
  useEffect(() => {
    const page = ownWindow ?? frame.current?.contentWindow;
    return page ? talkToWallet(wallet, page, (result) => onEnd(result)) : undefined;
  }, [wallet, ownWindow]);

  function moveToWindow(): void {
    if (ownWindow) return ownWindow.focus();
    const opened = openWindow(wallet.url);
    if (opened) setOwnWindow(opened);
    else end('fail');
  }

  return (
    <Dialog title={t('pay.wallet.title')} onClose={onClose}>
      <div className={styles.body}>
        {isInline ? (
          <iframe
            ref={frame}
            className={styles.frame}
            src={wallet.url}
            title={t('pay.wallet.title')}
            allow="payment"
          />
        ) : (
          <p>{t('pay.wallet.elsewhere')}</p>
        )}
        <Button look={isInline ? 'plain' : 'primary'} onClick={moveToWindow}>
          {t('pay.wallet.window')}
        </Button>
      </div>
    </Dialog>
  );
}
