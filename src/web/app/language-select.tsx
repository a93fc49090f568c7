import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import { type Language, LOCALE_OF } from '../../contract/languages.ts';
import { useSetup } from '../api/setup.ts';
import { inLanguage } from '../i18n/address.ts';
import { LANGUAGE_NAMES, useLanguage } from '../i18n/language.ts';
import { Icon } from '../ui/icon.tsx';
import styles from './language-select.module.css';

export function LanguageSelect(): ReactNode {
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
