import type { ReactNode } from 'react';
import styles from './seat-rows.module.css';

const SEATS = [0, 1, 2, 3].flatMap((row) => {
  const radius = 46 + row * 14;
  const count = 5 + row * 2;
  return Array.from({ length: count }, (_, seat) => {
    const angle = ((seat - (count - 1) / 2) * 13.5) / radius;
    return { x: 80 + radius * Math.sin(angle), y: radius * Math.cos(angle) - 14 };
  });
});
const CHOSEN = 16;

/** The shop's ornament: a stage, curved rows, and one seat picked out. */
export function SeatRows(): ReactNode {
  return (
    <svg className={styles.rows} viewBox="0 0 160 84" aria-hidden="true">
      <path d="M56 2h48v6q-24 16-48 0Z" />
      {SEATS.map(({ x, y }, i) => (
        <circle
          key={i}
          cx={x}
          cy={y}
          r={4.4}
          className={i === CHOSEN ? styles.chosen : undefined}
        />
      ))}
    </svg>
  );
}
