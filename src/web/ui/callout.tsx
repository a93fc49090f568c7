import type { ReactNode } from 'react';
import type { Tone } from './badge.tsx';
import styles from './callout.module.css';
import { Icon, type IconName } from './icon.tsx';
import tones from './tones.module.css';

const ICONS: Record<Tone, IconName> = {
  neutral: 'info',
  success: 'check',
  caution: 'info',
  danger: 'alert',
};

export function Callout({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div
      className={`${styles.callout} ${tones[tone]}`}
      role={tone === 'danger' ? 'alert' : 'status'}
    >
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
