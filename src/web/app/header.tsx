import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { type Language, LOCALE_OF } from '../../contract/languages.ts';
import { useSetup } from '../api/setup.ts';
import { schemePath } from '../api/showing.ts';
import { cartLinesAtom, cartOpenAtom, totalsOf } from '../cart/cart.ts';
import { inLanguage } from '../i18n/address.ts';
import { LANGUAGE_NAMES, useLanguage } from '../i18n/language.ts';
import { ticketCount } from '../i18n/phrases.ts';
import { Icon } from '../ui/icon.tsx';
import { tell } from '../ui/notices.ts';
import { useFormats } from '../ui/use-formats.ts';
import styles from './header.module.css';

export function Header(): ReactNode {
  const { name } = useSetup();
  return (
    <div className={styles.header}>
      <Link to="/" className={styles.logo}>
        <img src="/favicon.svg" alt="" width={28} height={28} />
        <span>{name}</span>
      </Link>
      <LanguageSelect />
      <CartButton />
    </div>
  );
}

function LanguageSelect(): ReactNode {
  const { t } = useTranslation();
  const { languages } = useSetup();
  const shown = useLanguage();
  if (languages.length < 2) return null;
  return (
    <div className={styles.language}>
      <Icon name="globe" />
      <select
        aria-label={t('shell.language')}
        value={shown}
        onChange={({ target }) =>
          navigate(inLanguage(location.href, target.value as Language), { replace: true })
        }
      >
        {languages.map((language) => (
          <option key={language} value={language} lang={LOCALE_OF[language]}>
            {LANGUAGE_NAMES[language]}
          </option>
        ))}
      </select>
    </div>
  );
}

function CartButton(): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { cartMode } = useSetup();
  const [path, goTo] = useLocation();
  const lines = useAtomValue(cartLinesAtom);
  const setCartOpen = useSetAtom(cartOpenAtom);
  const { tickets } = totalsOf(lines);
  // Even without the shop's cart, held seats need a way back to them.
  if (!cartMode && tickets === 0) return null;

  function openCart(): void {
    const latest = lines.at(-1);
    if (!latest) return tell({ kind: 'info', text: t('cart.empty') });
    const cartPath = schemePath(latest.event.hash, latest.showing);
    goTo(cartPath, { replace: cartPath === path });
    setCartOpen(true);
  }

  return (
    <button
      type="button"
      className={styles.cart}
      aria-label={t('cart.open', { tickets: ticketCount(t, formats, tickets) })}
      onClick={openCart}
    >
      <Icon name="ticket" />
      {tickets > 0 && <b>{tickets}</b>}
    </button>
  );
}
