import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { PAGES } from '../../contract/pages.ts';
import { useSetup } from '../api/setup.ts';
import { inLanguage } from '../i18n/address.ts';
import { RuleLinks } from '../ui/rule-links.tsx';
import styles from './footer.module.css';

const YEAR = new Date().getFullYear();

export function Footer(): ReactNode {
  const { t } = useTranslation();
  const { name, version, footerLogo, footerLinks, hasContacts } = useSetup();
  const logo = footerLogo && <img src={footerLogo.image} alt={name} width={footerLogo.width!} />;
  return (
    <footer className={styles.footer}>
      <p className={styles.owner}>
        {footerLogo?.link ? <a href={inLanguage(footerLogo.link)}>{logo}</a> : logo}
        <span>
          © {YEAR} {name}
        </span>
        <span>v{version}</span>
      </p>
      <p className={styles.links}>
        <Link to={PAGES['find-order']}>{t('shell.find-order')}</Link>
        {hasContacts && <Link to={PAGES.contacts}>{t('shell.contacts')}</Link>}
        {footerLinks.map(({ name: title, url }) => (
          <a key={url} href={inLanguage(url)}>
            {title}
          </a>
        ))}
      </p>
      <RuleLinks />
    </footer>
  );
}
