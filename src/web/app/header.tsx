import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { eventPath, PAGES } from '../../contract/pages.ts';
import { useSetup } from '../api/setup.ts';
import { cartLinesAtom, cartOpenAtom, totalsOf } from '../cart/cart.ts';
import { inLanguage } from '../i18n/address.ts';
import { ticketCount } from '../i18n/phrases.ts';
import { Icon } from '../ui/icon.tsx';
import { useFormats } from '../ui/use-formats.ts';
import { AccountMenu, RulesMenu } from './header-menus.tsx';
import styles from './header.module.css';
import { LanguageSelect } from './language-select.tsx';

export function Header(): ReactNode {
  const { hasAccounts } = useSetup();
  return (
    <div className={styles.header}>
      <Logo />
      <RulesMenu />
      <LanguageSelect />
      {hasAccounts && <AccountMenu />}
      <CartButton />
    </div>
  );
}

function Logo(): ReactNode {
  const { name, logo } = useSetup();
  const mark = logo ? (
    <img src={logo.image} alt={name} width={logo.width ?? undefined} />
  ) : (
    <>
      <img src="/favicon.svg" alt="" width={28} height={28} />
      <span>{name}</span>
    </>
  );
  return logo?.link ? (
    <a href={inLanguage(logo.link)} className={styles.logo}>
      {mark}
    </a>
  ) : (
    <Link to={PAGES.poster} className={styles.logo}>
      {mark}
    </Link>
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
    if (cartMode) return goTo(PAGES.cart, { replace: path === PAGES.cart });
    const { event, showing } = lines.at(-1)!;
    const cartPath = eventPath(event, showing);
    goTo(cartPath, { replace: cartPath === path });
    setCartOpen(true);
  }

  return (
    <button
      type="button"
      className={styles.control}
      aria-label={t('cart.open', { tickets: ticketCount(t, formats, tickets) })}
      onClick={openCart}
    >
      <Icon name="ticket" />
      {tickets > 0 && <b>{tickets}</b>}
    </button>
  );
}
