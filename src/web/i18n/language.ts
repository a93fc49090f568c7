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

/** Pages for staff have texts of their own, which buyers never download. */
const TEXT_PARTS = {
  shop: import.meta.glob<object>('../../../locales/*.json', { query: '?shop', import: 'default' }),
  preview: import.meta.glob<object>('../../../locales/*.json', {
    query: '?preview',
    import: 'default',
  }),
  staff: import.meta.glob<object>('../../../locales/*.json', {
    query: '?staff',
    import: 'default',
  }),
};
type TextPart = keyof typeof TEXT_PARTS;

const partsInUse = new Set<TextPart>(['shop']);
let wanted = DEFAULT_LANGUAGE;

async function loadPart(part: TextPart, language: Language): Promise<void> {
  const texts = await TEXT_PARTS[part][`../../../locales/${language}.json`]();
  i18next.addResourceBundle(LOCALE_OF[language], 'translation', texts);
}

/** Loads more texts, in this language and in any that the page changes to. */
export function needTexts(part: TextPart): Promise<void> {
  partsInUse.add(part);
  return loadPart(part, wanted);
}

export async function switchLanguage(language: Language): Promise<void> {
  wanted = language;
  await Promise.all([...partsInUse].map((part) => loadPart(part, language)));
  if (wanted !== language) return;
  document.documentElement.lang = LOCALE_OF[language];
  await i18next.changeLanguage(LOCALE_OF[language]);
}

const languageOf = (locale: string): Language =>
  LANGUAGES.find((language) => LOCALE_OF[language] === locale) ?? DEFAULT_LANGUAGE;

export const currentLanguage = (): Language => languageOf(i18next.language);

export const useLanguage = (): Language => languageOf(useTranslation().i18n.language);
