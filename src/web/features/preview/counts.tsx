import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { idsBetween, selectAll, type Selection } from '../../../../scheme-engine/edit/index.ts';
import { compareLabels } from '../../../../scheme-engine/model/compare-labels.ts';
import { type Hall, seatRangeOf, zoneOf } from '../../../../scheme-engine/model/index.ts';
import { Swatch } from '../../ui/swatch.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { zoneColours } from './colours.ts';
import { PlaceButton } from './controls.tsx';
import styles from './counts.module.css';
import { goTo } from './state.ts';
import { useFirstFew } from './use-first-few.tsx';

interface Line {
  readonly name: string;
  readonly floor?: string;
  readonly colour?: string;
  readonly rows?: number;
  /** Seats, and room to stand. */
  readonly tickets: number;
  readonly places: () => Selection;
}

export function SectorCounts({ hall }: { hall: Hall }): ReactNode {
  const { t } = useTranslation();
  const seated = hall.sectors.map((sector): Line => {
    const [start, end] = seatRangeOf(hall, sector);
    const { name, floor, rowCount } = sector;
    return {
      name,
      floor,
      rows: rowCount,
      tickets: end - start,
      places: () => idsBetween(start, end),
    };
  });
  const standing = hall.standing.map(({ name, floor, capacity }, i): Line => ({
    name,
    floor,
    tickets: capacity,
    places: () => [hall.seats.count + i],
  }));
  return <Counts heading={t('place.sector')} lines={[...seated, ...standing]} hasRows />;
}

export function ZoneCounts({ hall }: { hall: Hall }): ReactNode {
  const { t } = useTranslation();
  const lines = useMemo(() => {
    const tickets = new Uint32Array(hall.zones.length);
    for (const zone of hall.seats.zone) tickets[zone]++;
    for (const { zone, capacity } of hall.standing) tickets[zone] += capacity;
    return zoneColours(hall)
      .map((colour, zone): Line => ({
        name: hall.zones[zone],
        colour,
        tickets: tickets[zone],
        places: () => selectAll(hall).filter((id) => zoneOf(hall, id) === zone),
      }))
      .sort((a, b) => compareLabels(a.name, b.name));
  }, [hall]);
  return <Counts heading={t('preview.zone')} lines={lines} />;
}

interface CountsProps {
  readonly heading: string;
  readonly lines: readonly Line[];
  readonly hasRows?: boolean;
}

function Counts({ heading, lines, hasRows }: CountsProps): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormats();
  const [shown, more] = useFirstFew(lines, 20);
  return (
    <>
      <table className={styles.counts}>
        <thead>
          <tr>
            <th>{heading}</th>
            {hasRows && <th>{t('preview.rows')}</th>}
            <th>{t('preview.places')}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ name, floor, colour, rows, tickets, places }, i) => (
            <tr key={i}>
              <td>
                {colour && <Swatch colour={colour} />}
                <PlaceButton onClick={() => goTo(places())}>
                  {name || t('preview.unnamed')}
                </PlaceButton>
                {floor && <small>{floor}</small>}
              </td>
              {hasRows && <td>{rows === undefined ? '—' : number(rows)}</td>}
              <td>{number(tickets)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <td colSpan={hasRows ? 2 : 1}>{t('preview.total')}</td>
            <td>{number(lines.reduce((sum, line) => sum + line.tickets, 0))}</td>
          </tr>
        </tfoot>
      </table>
      {more}
    </>
  );
}
