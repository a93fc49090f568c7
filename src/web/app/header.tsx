import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { useSetup } from '../api/setup.ts';
import { schemePath } from '../api/showing.ts';
import { cartLinesAtom, cartOpenAtom, totalsOf } from '../cart/cart.ts';
import { ticketCount } from '../i18n/phrases.ts';
import { Icon } from '../ui/icon.tsx';
import { tell } from '../ui/notices.ts';
import { useFormats } from '../ui/use-formats.ts';
import styles from './header.module.css';
import { LanguageSelect } from './language-select.tsx';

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
