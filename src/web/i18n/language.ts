import i18next from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';
import type english from '../../../locales/en.json';
import { DEFAULT_LANGUAGE, type Language, LANGUAGES, LOCALE_OF } from '../../contract/languages.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof english };
  }
}

/** Each language under its own name, so that it can be found from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  ru: 'Русский',
  en: 'English',
  kz: 'Қазақша',
  ch: '中文',
};

// Every locale is complete, so none is loaded as a fallback. React does the escaping.
void i18next.use(initReactI18next).init({
  resources: {},
  fallbackLng: false,
  interpolation: { escapeValue: false },
});

let wanted: Language | undefined;

export async function switchLanguage(language: Language): Promise<void> {
  wanted = language;
  const texts: { default: object } = await import(`../../../locales/${language}.json`);
  if (wanted !== language) return;
  const locale = LOCALE_OF[language];
  i18next.addResourceBundle(locale, 'translation', texts.default);
  document.documentElement.lang = locale;
  await i18next.changeLanguage(locale);
}

const languageOf = (locale: string): Language =>
  LANGUAGES.find((language) => LOCALE_OF[language] === locale) ?? DEFAULT_LANGUAGE;

export const currentLanguage = (): Language => languageOf(i18next.language);

export const useLanguage = (): Language => languageOf(useTranslation().i18n.language);
