import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { OffersSidebar } from './offers-sidebar.tsx';
import styles from './offers.module.css';
import type { OrderProps } from './order.ts';

interface Offers {
  readonly open: () => void;
  /** Resolves to whether the buyer wants to go on and pay. It asks once a visit at most. */
  readonly remind: () => Promise<boolean>;
  readonly dialog: ReactNode;
}

/** The sidebar of offers, and the reminder of it before paying. */
export function useOffers({ order, refresh }: OrderProps): Offers {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const [question, setQuestion] = useState<{ resolve: (pay: boolean) => void }>();
  const reminded = useRef(false);

  async function remind(): Promise<boolean> {
    if (reminded.current || order.offers.length === 0 || order.extras.length > 0) return true;
    reminded.current = true;
    return new Promise((resolve) => setQuestion({ resolve }));
  }

  function answer(choice: 'pay' | 'add' | 'stay'): void {
    question?.resolve(choice === 'pay');
    setQuestion(undefined);
    setOpen(choice === 'add');
  }

  const dialog = question ? (
    <Dialog title={t('offers.reminder')} onClose={() => answer('stay')}>
      <div className={styles.reminder}>
        <p>{t('offers.reminder-text')}</p>
        <Button onClick={() => answer('pay')}>{t('offers.reminder-pay')}</Button>
        <Button look="plain" onClick={() => answer('add')}>
          {t('offers.reminder-add')}
        </Button>
      </div>
    </Dialog>
  ) : (
    isOpen && <OffersSidebar order={order} refresh={refresh} onClose={() => setOpen(false)} />
  );
  return { open: () => setOpen(true), remind, dialog };
}
