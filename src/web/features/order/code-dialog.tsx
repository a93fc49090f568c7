import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import styles from './code-dialog.module.css';
import { ticketName } from './ticket-name.ts';
import type { Ticket } from './ticket.ts';

const PIXELS = { qr: { width: 180, height: 180 }, barcode: { width: 240, height: 102 } };

/** The code in letters too, for a door whose scanner fails. */
export function CodePicture({ ticket }: { ticket: Ticket }): ReactNode {
  const { t } = useTranslation();
  const { codeKind: kind, picture } = ticket;
  return (
    <div className={styles.code}>
      {kind !== 'none' &&
        (picture ? (
          <img
            src={picture}
            {...PIXELS[kind]}
            alt={t(`order.${kind}`, { place: ticketName(t, ticket) })}
          />
        ) : (
          <p>{t(`order.${kind}-missing`)}</p>
        ))}
      <code>{ticket.code}</code>
    </div>
  );
}

interface Props {
  readonly tickets: readonly Ticket[];
  readonly first: Ticket;
  readonly onClose: () => void;
}

/** One code at a time, so that a scanner cannot read its neighbour. Swiping is the browser's own. */
export function CodeDialog({ tickets: all, first, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const tickets = all.filter(({ picture }) => picture);
  const start = Math.max(
    0,
    tickets.findIndex(({ id }) => id === first.id),
  );
  const [index, setIndex] = useState(start);
  const strip = useRef<HTMLUListElement>(null);
  const turnTo = (to: number): void =>
    strip.current?.scrollTo({ left: to * strip.current.clientWidth });
  // The dialog's own effect comes first and opens it, so by now the strip has a width.
  useEffect(() => {
    strip.current?.scrollTo({ left: start * strip.current.clientWidth, behavior: 'instant' });
  }, [start]);

  return (
    <Dialog title={t('order.at-the-door')} onClose={onClose}>
      <ul
        ref={strip}
        className={styles.strip}
        aria-label={t('order.tickets')}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the arrow keys scroll it
        tabIndex={0}
        onScroll={({ currentTarget: list }) =>
          setIndex(Math.round(list.scrollLeft / list.clientWidth))
        }
      >
        {tickets.map((ticket) => (
          <li key={ticket.id}>
            <CodePicture ticket={ticket} />
            <b>{ticketName(t, ticket, all)}</b>
            <small>{ticket.occasion.title}</small>
          </li>
        ))}
      </ul>
      {tickets.length > 1 && (
        <div className={styles.pager}>
          <IconButton
            icon="back"
            label={t('order.previous')}
            disabled={index === 0}
            onClick={() => turnTo(index - 1)}
          />
          <output>
            {index + 1} / {tickets.length}
          </output>
          <IconButton
            icon="forward"
            label={t('order.next')}
            disabled={index === tickets.length - 1}
            onClick={() => turnTo(index + 1)}
          />
        </div>
      )}
    </Dialog>
  );
}
