import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Checkbox } from '../../ui/field.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { DaysDialog } from './calendars.ts';
import styles from './filter-bar.module.css';
import type { Filters } from './filters.ts';
import type { Section } from './poster.ts';
import { daySpan } from './spans.ts';

const LENS = 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13Zm4.8 11.3L20 20';
const MOST_TAGS = { wide: 20, narrow: 6 };

interface Choosing {
  readonly filters: Filters;
  readonly change: (changes: Partial<Filters>) => void;
}

interface FilterBarProps extends Choosing {
  /** Undefined while there is nothing to reset. */
  readonly reset: (() => void) | undefined;
  readonly tags: Section['tags'];
  readonly offersDays: boolean;
  readonly offersSubscriptions: boolean;
}

export function FilterBar({ reset, tags, ...props }: FilterBarProps): ReactNode {
  const { t } = useTranslation();
  const { filters, change } = props;
  return (
    <search className={styles.filters}>
      <label className={styles.search}>
        <Icon path={LENS} />
        <input
          type="search"
          aria-label={t('poster.search')}
          placeholder={t('poster.search-hint')}
          maxLength={100}
          enterKeyHint="search"
          value={filters.search}
          onChange={({ target }) => change({ search: target.value })}
        />
      </label>
      {props.offersDays && <DaysButton filters={filters} change={change} />}
      <Checkbox
        label={t('poster.in-stock')}
        checked={filters.inStock}
        onChange={({ target }) => change({ inStock: target.checked })}
      />
      {props.offersSubscriptions && (
        <Checkbox
          label={t('poster.by-subscription')}
          checked={filters.bySubscription}
          onChange={({ target }) => change({ bySubscription: target.checked })}
        />
      )}
      {reset && (
        <button type="button" className={styles.reset} onClick={reset}>
          {t('poster.reset')}
        </button>
      )}
      {tags.length > 0 && <Tags tags={tags} filters={filters} change={change} />}
    </search>
  );
}

function DaysButton({ filters: { days }, change }: Choosing): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={styles.days}
        aria-haspopup="dialog"
        data-set={days !== null}
        onClick={() => setOpen(true)}
      >
        <Icon name="calendar" />
        {days ? daySpan(formats, days.from, days.to) : t('poster.any-day')}
      </button>
      {open && (
        <DaysDialog
          days={days}
          change={(chosen) => change({ days: chosen })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** Which chips are beyond the limit depends on the window, so the style sheet hides them. */
function Tags({ tags, filters, change }: Choosing & Pick<Section, 'tags'>): ReactNode {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  const beyond = (count: number): string | undefined =>
    count > MOST_TAGS.wide ? 'wide' : count > MOST_TAGS.narrow ? 'narrow' : undefined;
  return (
    <fieldset className={styles.tags} aria-label={t('poster.tags')}>
      {tags.map(({ id, name }, i) => {
        const isOn = filters.tags.includes(id);
        const toggled = isOn ? filters.tags.filter((tag) => tag !== id) : [...filters.tags, id];
        return (
          <button
            key={id}
            type="button"
            aria-pressed={isOn}
            data-beyond={showsAll || isOn ? undefined : beyond(i + 1)}
            onClick={() => change({ tags: toggled })}
          >
            {name}
          </button>
        );
      })}
      <button
        type="button"
        className={styles.more}
        data-needed={beyond(tags.length)}
        aria-expanded={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      >
        {t(showsAll ? 'poster.less' : 'poster.more')}
      </button>
    </fieldset>
  );
}
