import { FALLBACK_LANGUAGE, type Language } from '../../contract/languages.ts';

/** The venue's own words: one string for every language, or one for each. */
export type Text = string | Readonly<Partial<Record<Language, string>>>;

export function inLanguage(text: Text, language: Language): string {
  if (typeof text === 'string') return text;
  return text[language] ?? text[FALLBACK_LANGUAGE] ?? Object.values(text)[0] ?? '';
}
