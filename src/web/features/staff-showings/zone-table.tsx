import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ZoneFigures } from '../../../contract/staff/showings.ts';
import { Card } from '../../staff/page.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { WatchedShowing } from './watched-showing.ts';
import styles from './zone-table.module.css';

const COUNTS = ['sold', 'held', 'blocked', 'free'] as const;
type Column = (typeof COUNTS)[number] | 'revenue';

export const totalOf = (zones: readonly ZoneFigures[], column: Column): number =>
  zones.reduce((sum, zone) => sum + zone[column], 0);

export function ZoneTable({ watched: { zones } }: { watched: WatchedShowing }): ReactNode {
  const { t } = useTranslation();
  const { money, number } = useFormats();
  const cellsOf = (some: readonly ZoneFigures[]): ReactNode => (
    <>
      {COUNTS.map((state) => (
        <td key={state} data-label={t(`staff.place.${state}`)}>
          {number(totalOf(some, state))}
        </td>
      ))}
      <td>{money(totalOf(some, 'revenue'))}</td>
    </>
  );
  return (
    <Card title={t('staff.zones.title')}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th>{t('staff.zones.zone')}</th>
            {COUNTS.map((state) => (
              <th key={state}>{t(`staff.place.${state}`)}</th>
            ))}
            <th>{t('staff.zones.revenue')}</th>
          </tr>
        </thead>
        <tbody>
          {zones.map((zone) => (
            <tr key={zone.tier}>
              <th scope="row">{zone.name || '—'}</th>
              {cellsOf([zone])}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('staff.zones.total')}</th>
            {cellsOf(zones)}
          </tr>
        </tfoot>
      </table>
    </Card>
  );
}
