/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a <select> cannot be searched */
import type { CountryCode } from 'libphonenumber-js/min';
import { type KeyboardEvent, type ReactNode, useId, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fold } from '../../contract/fold.ts';
import { Icon } from '../ui/icon.tsx';
import { type Country, searchCountries } from './countries.ts';
import styles from './phone-field.module.css';
import { useCountries } from './use-countries.ts';

const ROOM_BELOW_PX = 200;
const TYPING_PAUSE_MS = 700;

interface Props {
  readonly chosen: CountryCode;
  readonly onChoose: (country: CountryCode) => void;
  /** The list has closed on a choice, and the focus can move on. */
  readonly onDone: () => void;
}

export function CountryPicker({ chosen, onChoose, onDone }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const countries = useCountries();
  const shown = countries.find(({ code }) => code === chosen);
  const button = useRef<HTMLButtonElement>(null);
  const popover = useRef<HTMLDivElement>(null);
  const typing = useRef({ letters: '', at: -Infinity });
  const [isOpen, setOpen] = useState(false);

  /** As on a closed `<select>`: arrows open the list, and letters pick a country by its name. */
  function press(event: KeyboardEvent): void {
    const { key, timeStamp, ctrlKey, metaKey } = event;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      event.preventDefault();
      popover.current!.showPopover();
    } else if (/^\p{L}$/u.test(key) && !ctrlKey && !metaKey) {
      const goesOn = timeStamp - typing.current.at < TYPING_PAUSE_MS;
      const letters = (goesOn ? typing.current.letters : '') + fold(key);
      typing.current = { letters, at: timeStamp };
      const found = countries.find(({ name }) => fold(name).startsWith(letters));
      if (found) onChoose(found.code);
    }
  }

  function choose(country: CountryCode): void {
    popover.current!.hidePopover();
    onChoose(country);
    onDone();
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        className={styles.country}
        popoverTarget={id}
        aria-haspopup="listbox"
        aria-label={t('phone.country', {
          country: `${chosen}, ${shown?.name} +${shown?.dialCode}`,
        })}
        onKeyDown={press}
      >
        {chosen}
        <Icon name="down" />
      </button>
      <div
        ref={popover}
        id={id}
        popover="auto"
        className={styles.popover}
        onBeforeToggle={({ currentTarget }) => placeBeside(currentTarget, button.current!)}
        onToggle={({ newState }) => setOpen(newState === 'open')}
      >
        {isOpen && (
          <CountryList
            countries={countries}
            chosen={chosen}
            onChoose={choose}
            onLeave={() => popover.current!.hidePopover()}
          />
        )}
      </div>
    </>
  );
}

function placeBeside({ style }: HTMLElement, button: HTMLElement): void {
  const { top, bottom, left } = button.getBoundingClientRect();
  const roomBelow = innerHeight - bottom;
  const opensBelow = roomBelow > ROOM_BELOW_PX;
  style.left = `${left + scrollX}px`;
  style.top = `${(opensBelow ? bottom : top) + scrollY}px`;
  style.translate = opensBelow ? '' : '0 -100%';
  style.setProperty('--room', `${opensBelow ? roomBelow : top}px`);
}

interface ListProps extends Omit<Props, 'onDone'> {
  readonly countries: readonly Country[];
  readonly onLeave: () => void;
}

const focus = (input: HTMLElement | null): void => input?.focus();
function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}

function CountryList({ countries, chosen, onChoose, onLeave }: ListProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const [search, setSearch] = useState('');
  const [active, setActive] = useState(countries.findIndex(({ code }) => code === chosen));
  const found = useMemo(() => searchCountries(countries, search), [countries, search]);

  function press(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key];
    if (step) setActive(Math.max(0, Math.min(active + step, found.length - 1)));
    if (event.key === 'Enter' && found[active]) onChoose(found[active].code);
    if (event.key === 'Tab') onLeave();
    if (step || event.key === 'Enter') event.preventDefault();
    // Escape closes the list by itself, and must not also close a sheet around the form.
    if (event.key === 'Escape') event.stopPropagation();
  }

  return (
    <>
      <input
        ref={focus}
        role="combobox"
        aria-label={t('phone.search')}
        aria-expanded={found.length > 0}
        aria-controls={id}
        aria-activedescendant={found[active] && `${id}-${found[active].code}`}
        placeholder={t('phone.search')}
        autoComplete="off"
        value={search}
        onChange={({ target }) => {
          setSearch(target.value);
          setActive(0);
        }}
        onKeyDown={press}
      />
      {found.length === 0 && <output>{t('phone.none')}</output>}
      <div id={id} role="listbox" aria-label={t('phone.countries')} hidden={found.length === 0}>
        {found.map(({ code, name, dialCode }, i) => (
          <button
            key={code}
            ref={i === active ? reveal : undefined}
            id={`${id}-${code}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={i === active}
            onClick={() => onChoose(code)}
          >
            <span>{name}</span> <small>+{dialCode}</small>
          </button>
        ))}
      </div>
    </>
  );
}
