import type { ReactNode, RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatMapHandle } from '../../../scheme-engine/view/index.ts';
import { IconButton } from './button.tsx';
import styles from './map-zoom.module.css';

/** Lies in the bottom right corner of the nearest positioned element. */
export function MapZoom({ map }: { map: RefObject<SeatMapHandle | null> }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.zoom}>
      <IconButton icon="plus" label={t('scheme.zoom-in')} onClick={() => map.current?.zoomIn()} />
      <IconButton
        icon="minus"
        label={t('scheme.zoom-out')}
        onClick={() => map.current?.zoomOut()}
      />
      <IconButton
        icon="fit"
        label={t('scheme.show-hall')}
        onClick={() => map.current?.showHall()}
      />
    </div>
  );
}
