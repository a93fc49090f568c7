import { type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { clockOf } from '../i18n/formats.ts';
import styles from './countdown.module.css';
import { Icon } from './icon.tsx';

const URGENT_SECONDS = 60;
const DAY_SECONDS = 86_400;

function subscribeToTime(onTick: () => void): () => void {
  // Several looks a second, so that a late timer never skips a number.
  const timer = setInterval(onTick, 250);
  return () => clearInterval(timer);
}

export function useHasPassed(deadline: number): boolean {
  return useSyncExternalStore(subscribeToTime, () => Date.now() >= deadline);
}

export function Countdown({ deadline, label }: { deadline: number; label: string }): ReactNode {
  const { t } = useTranslation();
  const seconds = useSyncExternalStore(subscribeToTime, () =>
    Math.max(0, Math.ceil((deadline - Date.now()) / 1000)),
  );
  if (seconds === Infinity) return null;
  const days = Math.floor(seconds / DAY_SECONDS);
  return (
    <span className={styles.countdown} role="timer" data-urgent={seconds <= URGENT_SECONDS}>
      <Icon name="clock" />
      <span>{label}</span>{' '}
      <b>
        {days > 0 && `${t('shell.days', { count: days })} `}
        {clockOf(seconds % DAY_SECONDS, days > 0)}
      </b>
    </span>
  );
}
