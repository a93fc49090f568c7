import { atom, useAtom } from 'jotai';
import { type ReactNode, useDeferredValue, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { ShowingsDialog } from './calendars.ts';
import { EventCard } from './event-card.tsx';
import styles from './event-list.module.css';
import type { CardLook, Menu, PosterEvent } from './poster.ts';

/** No window shows more rows of cards under the filters. */
const ROWS_IN_VIEW = 3;

/** Outlives the screen, so that a buyer who comes back finds the list as long as they left it. */
const openedAtom = atom({ selection: '', batches: 1 });

interface EventListProps {
  readonly events: readonly PosterEvent[];
  /** Changes when the buyer asks for other events, but not with their counts or their language. */
  readonly selection: string;
  readonly menu: Menu;
  readonly look: CardLook;
  readonly bySubscription: boolean;
}

export function EventList(props: EventListProps): ReactNode {
  const { events, selection, menu, look } = props;
  const { t } = useTranslation();
  const { number } = useFormats();
  const [inCalendar, setInCalendar] = useState<PosterEvent>();
  const [opened, setOpened] = useAtom(openedAtom);
  const batches = opened.selection === selection ? opened.batches : 1;
  useEffect(() => {
    if (opened.selection !== selection && opened.batches > 1) setOpened({ selection, batches: 1 });
  }, [opened, selection, setOpened]);

  // A keystroke paints the cards in view at once. The rest follow unless another key comes first.
  const isSettled = useDeferredValue(selection) === selection;
  const count = batches * menu.batch;
  const shown = events.slice(0, isSettled ? count : Math.min(count, ROWS_IN_VIEW * menu.columns));
  const query = props.bySubscription ? '?sub=1' : '';

  return (
    <>
      <div className={styles.list} data-columns={menu.columns}>
        {shown.map((event) => (
          <EventCard
            key={event.hash}
            event={event}
            look={look}
            query={query}
            openCalendar={setInCalendar}
          />
        ))}
      </div>
      {events.length > count && (
        <div className={styles.more}>
          <Button look="plain" onClick={() => setOpened({ selection, batches: batches + 1 })}>
            {t('poster.next-batch', {
              batch: number(Math.min(menu.batch, events.length - count)),
              total: number(events.length),
            })}
          </Button>
        </div>
      )}
      {inCalendar && (
        <ShowingsDialog event={inCalendar} query={query} onClose={() => setInCalendar(undefined)} />
      )}
    </>
  );
}
