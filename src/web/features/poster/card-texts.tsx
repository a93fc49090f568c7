import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Markup, plainTextOf } from '../../ui/markup.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './card-texts.module.css';
import type { CardLook, PosterEvent } from './poster.ts';
import { cut } from './spans.ts';

const PARTS_AT_FIRST = 3;

export function Summary({ text, look }: { text: string; look: CardLook }): ReactNode {
  const { t } = useTranslation();
  const [expanded, setExpanded] = useState(false);
  const plain = look.showsMarkup ? plainTextOf(text) : text;
  const short = cut(plain, look.summaryLength);
  const whole = look.showsMarkup ? <Markup text={text} /> : text;
  if (short === plain) return <div>{whole}</div>;
  return (
    <div>
      {expanded ? whole : short}{' '}
      <Expander label={t('poster.details')} expanded={expanded} setExpanded={setExpanded} />
    </div>
  );
}

export function Composition({ event }: { event: PosterEvent }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const [expanded, setExpanded] = useState(false);
  const { composition } = event;
  if (composition.length === 0) return null;
  const parts = expanded ? composition : composition.slice(0, PARTS_AT_FIRST);
  return (
    <div>
      <ul className={styles.composition} aria-label={t('poster.composition')}>
        {parts.map(({ title, venue, day, time, path }, i) => (
          <li key={i}>
            <b>{path ? <Link to={path}>{title}</Link> : title}</b>{' '}
            {[day && formats.day(day, 'brief'), time, venue !== event.venue.name && venue]
              .filter(Boolean)
              .join(' · ')}
          </li>
        ))}
      </ul>
      {composition.length > PARTS_AT_FIRST && (
        <Expander label={t('poster.more')} expanded={expanded} setExpanded={setExpanded} />
      )}
    </div>
  );
}

interface ExpanderProps {
  readonly label: string;
  readonly expanded: boolean;
  readonly setExpanded: (expanded: boolean) => void;
}

function Expander({ label, expanded, setExpanded }: ExpanderProps): ReactNode {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      className={styles.expander}
      aria-expanded={expanded}
      onClick={() => setExpanded(!expanded)}
    >
      {expanded ? t('poster.less') : label}
    </button>
  );
}
