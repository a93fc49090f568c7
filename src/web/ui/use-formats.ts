import { useSetup } from '../api/setup.ts';
import { type Formats, formatsFor } from '../i18n/formats.ts';
import { useLanguage } from '../i18n/language.ts';

/** An `Intl` format is slow to make, and a long list asks for one in every row. */
const made = new Map<string, Formats>();

export function useFormats(): Formats {
  const language = useLanguage();
  const { currency } = useSetup();
  const key = `${language} ${currency}`;
  const formats = made.get(key) ?? formatsFor(language, currency);
  made.set(key, formats);
  return formats;
}
