import { useMemo } from 'react';
import { countriesCall, countriesIn } from '../../contract/countries.ts';
import { useSetup } from '../api/setup.ts';
import { asItIs, useAnswer } from '../api/use-answer.ts';
import { useLanguage } from '../i18n/language.ts';
import { countriesFor, type Country } from './countries.ts';

/** Chromium has no Kazakh names, so the server gives them. Until it does, the Russian ones serve. */
export function useCountries(): Country[] {
  const { phoneInput } = useSetup();
  const lang = useLanguage();
  const { value: kazakh } = useAnswer(countriesCall, lang === 'kz' ? { lang } : null, asItIs, {
    revalidateOnFocus: false,
  });
  return useMemo(() => {
    const all = lang === 'kz' ? (kazakh ?? countriesIn('ru')) : countriesIn(lang);
    return countriesFor(phoneInput, all);
  }, [phoneInput, lang, kazakh]);
}
