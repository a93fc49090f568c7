import { type Language, LOCALE_OF } from '../../contract/languages.ts';
import type { Sum } from './provider.ts';

export const formatSum = ({ amount, currency }: Sum, language: Language): string =>
  new Intl.NumberFormat(LOCALE_OF[language], {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
  }).format(amount / 100);
