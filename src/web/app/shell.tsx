import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from 'wouter';
import { useSetup } from '../api/setup.ts';
import { RuleLinks } from '../ui/rule-links.tsx';
import { Header } from './header.tsx';
import styles from './shell.module.css';

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const setup = useSetup();
  const [fillsWindow] = useRoute(/^\/(scheme\/|preview)/);
  const [isForStaff] = useRoute(/^\/(staff|door|preview)(\/|$)/);
  return (
    <div className={styles.shell} data-fills-window={fillsWindow}>
      <header>
        <a className={styles.skip} href="#content">
          {t('shell.skip')}
        </a>
        {setup.demo && <p className={styles.demo}>{t('shell.demo')}</p>}
        {setup.showsHeader && !isForStaff && <Header />}
      </header>
      <main id="content">{children}</main>
      {setup.showsFooter && !fillsWindow && !isForStaff && <Footer />}
    </div>
  );
}

function Footer(): ReactNode {
  const { name } = useSetup();
  return (
    <footer className={styles.footer}>
      <span>© {name}</span>
      <RuleLinks />
    </footer>
  );
}
