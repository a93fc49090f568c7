import { type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../ui/icon.tsx';
import styles from './shell.module.css';

const SHOWN_AFTER_PX = 400;

function subscribe(onScroll: () => void): () => void {
  addEventListener('scroll', onScroll);
  return () => removeEventListener('scroll', onScroll);
}

export function ScrollTop(): ReactNode {
  const { t } = useTranslation();
  if (!useSyncExternalStore(subscribe, () => scrollY > SHOWN_AFTER_PX)) return null;
  return (
    <button
      type="button"
      className={styles.top}
      aria-label={t('shell.to-top')}
      onClick={() => scrollTo(0, 0)}
    >
      <Icon name="back" />
    </button>
  );
}
