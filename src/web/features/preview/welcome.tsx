import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.tsx';
import { SeatRows } from '../../ui/seat-rows.tsx';
import { FileButton } from './controls.tsx';
import { openFiles } from './open-files.ts';
import { type Opening, STEPS } from './state.ts';
import styles from './welcome.module.css';

export function Welcome(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.welcome}>
      <div className={styles.drop}>
        <SeatRows />
        <h1>{t('preview.title')}</h1>
        <p>{t('preview.welcome')}</p>
        <FileButton look="primary" multiple onFiles={openFiles}>
          {t('preview.choose-file')}
        </FileButton>
        <small>{t('preview.formats')}</small>
      </div>
      <ol className={styles.steps}>
        {STEPS.map((step) => (
          <li key={step}>
            <h2>{t(`preview.step.${step}`)}</h2>
            <p>{t(`preview.step.${step}-about`)}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Progress({ fileName, share, cancel }: Opening): ReactNode {
  const { t } = useTranslation();
  // Once the file is parsed, nothing tells how long finding its seats will take.
  const isParsing = share < 1;
  const text = isParsing ? t('preview.reading', { name: fileName }) : t('preview.finding-seats');
  return (
    <div className={styles.progress}>
      <SeatRows />
      <output>{text}</output>
      <progress aria-label={text} value={isParsing && share > 0 ? share : undefined} />
      <Button look="plain" onClick={cancel}>
        {t('preview.cancel')}
      </Button>
    </div>
  );
}
