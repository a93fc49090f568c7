import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatId } from '../../../../scheme-engine/model/index.ts';
import page from '../../staff/page.module.css';
import { AwaitingPage, Page } from '../../staff/page.tsx';
import { ShowingBadge, whenOf } from '../../staff/showing-phrases.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { BoxOffice } from './box-office.tsx';
import { CashOwed } from './cash-owed.tsx';
import { CancelShowing, ChangeProgress, PostponeShowing } from './change-showing.tsx';
import { ChosenSeats } from './chosen-seats.tsx';
import { ShowingMap } from './showing-map.tsx';
import styles from './showing-screen.module.css';
import { useWatchedShowing, type WatchedShowing } from './watched-showing.ts';
import { ZoneTable } from './zone-table.tsx';

export default function ShowingScreen({ id }: { id: number }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const reading = useWatchedShowing(id);
  if (!reading.value) return <AwaitingPage reading={reading} />;
  const { showing, progress, stock, cashOwed } = reading.value;
  return (
    <Page
      width="wide"
      title={showing.title}
      lead={
        <>
          {whenOf(formats, showing)} · {showing.venue} <ShowingBadge showing={showing} />
        </>
      }
      actions={!showing.cancelled && <ButtonLink to={`/door/${id}`}>{t('door.open')}</ButtonLink>}
    >
      {!reading.connected && <Callout tone="caution">{t('staff.showing.stale')}</Callout>}
      {progress && <ChangeProgress showing={showing} {...progress} />}
      {cashOwed.length > 0 && <CashOwed orders={cashOwed} />}
      {/* Seat ids mean nothing in another version of the hall. */}
      <Desk key={stock.hallVersion} watched={reading.value} />
      {!showing.cancelled && (
        <div className={page.row}>
          <PostponeShowing showing={showing} />
          <CancelShowing watched={reading.value} />
        </div>
      )}
    </Page>
  );
}

function Desk({ watched }: { watched: WatchedShowing }): ReactNode {
  const [chosen, choose] = useState<readonly SeatId[]>([]);
  const props = { watched, chosen, choose };
  return (
    <div className={styles.desk} data-seated={watched.seated}>
      {watched.seated && <ShowingMap {...props} />}
      {!watched.showing.cancelled && (
        <div className={styles.side}>
          {watched.hall.seats.count > 0 && <ChosenSeats {...props} />}
          <BoxOffice {...props} />
        </div>
      )}
      <ZoneTable watched={watched} />
    </div>
  );
}
