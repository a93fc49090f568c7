import { DEFAULT_LANGUAGE, type Language, LANGUAGES } from '../../contract/languages.ts';

export function languageInAddress(search: string): Language {
  const named = new URLSearchParams(search).get('lang');
  return LANGUAGES.find((language) => language === named) ?? DEFAULT_LANGUAGE;
}

/** Gives an address of this shop the language, by default the page's own. Others stay as they are. */
export function inLanguage(
  address: string,
  language: Language = languageInAddress(location.search),
): string {
  const url = new URL(address, location.href);
  if (url.origin !== location.origin) return address;
  if (language === DEFAULT_LANGUAGE) url.searchParams.delete('lang');
  else url.searchParams.set('lang', language);
  return url.href;
}
