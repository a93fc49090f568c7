import type { Language } from '../../contract/languages.ts';

/** The page names the shop's languages, the default first, since they are needed before the setup. */
const offered = (): Language[] =>
  document.documentElement.dataset.languages!.split(' ') as Language[];

export function languageInAddress(search: string): Language {
  const named = new URLSearchParams(search).get('lang');
  return offered().find((language) => language === named) ?? offered()[0];
}

/** Gives an address of this shop the language, by default the page's own. Others stay as they are. */
export function inLanguage(
  address: string,
  language: Language = languageInAddress(location.search),
): string {
  const url = new URL(address, location.href);
  if (url.origin !== location.origin) return address;
  if (language === offered()[0]) url.searchParams.delete('lang');
  else url.searchParams.set('lang', language);
  return url.href;
}
