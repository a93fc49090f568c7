import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import styles from './menus.module.css';
import type { Menu, Section } from './poster.ts';

const addressOf = (menu: Menu, section: Section): string => `/?id=${menu.id}&sid=${section.id}`;

export function MenuTabs({ menus, chosen }: { menus: readonly Menu[]; chosen: Menu }): ReactNode {
  const { t } = useTranslation();
  return (
    <nav className={styles.tabs} aria-label={t('poster.menus')}>
      {menus.map((menu) => (
        <Link key={menu.id} to={addressOf(menu, menu.sections[0])} aria-current={menu === chosen}>
          {menu.name}
        </Link>
      ))}
    </nav>
  );
}

/** Moves the strip alone: `scrollIntoView` would move the page as well. */
function centre(link: HTMLAnchorElement | null): void {
  const strip = link?.parentElement;
  strip?.scrollTo({ left: link!.offsetLeft - (strip.clientWidth - link!.offsetWidth) / 2 });
}

export function SectionStrip({ menu, chosen }: { menu: Menu; chosen: Section }): ReactNode {
  const { t } = useTranslation();
  return (
    <nav className={styles.strip} aria-label={t('poster.sections')}>
      {menu.sections.map((section) => (
        <Link
          key={section.id}
          ref={section === chosen ? centre : undefined}
          to={addressOf(menu, section)}
          aria-current={section === chosen}
        >
          {section.name}
        </Link>
      ))}
    </nav>
  );
}
