import { type ReactNode, useSyncExternalStore } from 'react';
import { clockOf } from '../i18n/formats.ts';
import styles from './countdown.module.css';
import { Icon } from './icon.tsx';

const URGENT_SECONDS = 60;

function subscribeToTime(onTick: () => void): () => void {
  // Several looks a second, so that a late timer never skips a number.
  const timer = setInterval(onTick, 250);
  return () => clearInterval(timer);
}

export function useHasPassed(deadline: number): boolean {
  return useSyncExternalStore(subscribeToTime, () => Date.now() >= deadline);
}

export function Countdown({ deadline, label }: { deadline: number; label: string }): ReactNode {
  const seconds = useSyncExternalStore(subscribeToTime, () =>
    Math.max(0, Math.ceil((deadline - Date.now()) / 1000)),
  );
  if (seconds === Infinity) return null;
  return (
    <span className={styles.countdown} role="timer" data-urgent={seconds <= URGENT_SECONDS}>
      <Icon name="clock" />
      <span>{label}</span> <b>{clockOf(seconds)}</b>
    </span>
  );
}
