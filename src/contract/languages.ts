import { defaulted, enums } from 'superstruct';

export const LANGUAGES = ['ru', 'en', 'kz', 'ch'] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = 'ru';
export const FALLBACK_LANGUAGE: Language = 'en';

/** For `Intl`, plurals and `<html lang>`: to them `kz` is no language and `ch` is Chamorro. */
export const LOCALE_OF: Record<Language, string> = { ru: 'ru', en: 'en', kz: 'kk', ch: 'zh-Hans' };

export const Lang = defaulted(enums(LANGUAGES), DEFAULT_LANGUAGE);
