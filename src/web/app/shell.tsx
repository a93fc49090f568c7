import type { MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useRoute } from 'wouter';
import { PAGES, STAFF_PAGES } from '../../contract/pages.ts';
import { useSetup } from '../api/setup.ts';
import { useRememberPoster } from '../ui/back-to-poster.ts';
import { BackLink } from './back-link.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { ScrollTop } from './scroll-top.tsx';
import styles from './shell.module.css';

/** The address keeps its fragment, which may hold the map's view or the key of a sign-in link. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  document.querySelector('main')!.focus();
}

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const setup = useSetup();
  const [fillsWindow] = useRoute(/^\/(scheme\/|preview)/);
  const [isForStaff] = useRoute(STAFF_PAGES);
  const isBuyersPage = !fillsWindow && !isForStaff;
  useRememberPoster();
  return (
    <div className={styles.shell} data-fills-window={fillsWindow}>
      <header>
        <a className={styles.skip} href="#content" onClick={skipToContent}>
          {t('shell.skip')}
        </a>
        {setup.demo && (
          <p className={styles.demo}>
            {t('shell.demo')}{' '}
            {setup.hasMailbox && <Link to={PAGES.mailbox}>{t('shell.mailbox')}</Link>}
          </p>
        )}
        {setup.showsHeader && !isForStaff && <Header />}
        {isBuyersPage && <BackLink />}
      </header>
      <main id="content" tabIndex={-1}>
        {children}
        {setup.showsScrollTop && isBuyersPage && <ScrollTop />}
      </main>
      {setup.showsFooter && isBuyersPage && <Footer />}
    </div>
  );
}
