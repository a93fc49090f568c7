import { atom, useAtom } from 'jotai';
import { type ReactNode, startTransition, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { ShowingsDialog } from './calendars.ts';
import { EventCard } from './event-card.tsx';
import styles from './event-list.module.css';
import type { CardLook, Menu, PosterEvent } from './poster.ts';

/** What a window shows under the filters: two rows of tiles, or four cards in a list. */
const cardsInView = (columns: number): number => Math.max(4, 2 * columns);

const TYPING_PAUSE_MS = 300;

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

  // A keystroke paints the cards in view at once. Those below the window wait for a pause.
  const isSettled = useHasSettled(selection);
  const count = batches * menu.batch;
  const shown = events.slice(0, isSettled ? count : Math.min(count, cardsInView(menu.columns)));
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

function useHasSettled(selection: string): boolean {
  const [settled, setSettled] = useState<string | null>(selection);
  // Deleting back to an earlier search is a change too.
  if (settled !== null && settled !== selection) setSettled(null);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettled(selection)), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [selection]);
  return settled === selection;
}
