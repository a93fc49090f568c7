import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../ui/icon.tsx';
import { useFormats } from '../ui/use-formats.ts';
import styles from './event-facts.module.css';
import type { CompositionItem } from './event.ts';
import { whenOf } from './when.ts';

export function Duration({ minutes: total }: { minutes: number }): ReactNode {
  const { t } = useTranslation();
  const hours = Math.floor(total / 60);
  const minutes = total % 60;
  return (
    <>
      <Icon name="clock" />
      {hours > 0 && t('scheme.hours', { hours })} {minutes > 0 && t('scheme.minutes', { minutes })}
    </>
  );
}

/** What a season ticket admits to. Nothing for any other event. */
export function Composition({ items }: { items: readonly CompositionItem[] }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  if (items.length === 0) return null;
  return (
    <details className={styles.composition}>
      <summary>
        {t('scheme.composition')} ({items.length})
      </summary>
      <ol>
        {items.map((item, i) => (
          <li key={i}>
            <b>{item.title}</b>
            <span>{whenOf(formats, item)}</span>
            <span>{[item.venue, item.address].filter(Boolean).join(' · ')}</span>
          </li>
        ))}
      </ol>
    </details>
  );
}
