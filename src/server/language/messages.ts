import { createInstance, type TFunction } from 'i18next';
import ch from '../../../locales/ch.json' with { type: 'json' };
import en from '../../../locales/en.json' with { type: 'json' };
import kz from '../../../locales/kz.json' with { type: 'json' };
import ru from '../../../locales/ru.json' with { type: 'json' };
import { FALLBACK_LANGUAGE, type Language, LOCALE_OF } from '../../contract/languages.ts';

const i18n = createInstance();
await i18n.init({
  resources: {
    [LOCALE_OF.ru]: { translation: ru },
    [LOCALE_OF.en]: { translation: en },
    [LOCALE_OF.kz]: { translation: kz },
    [LOCALE_OF.ch]: { translation: ch },
  },
  fallbackLng: LOCALE_OF[FALLBACK_LANGUAGE],
  // Messages are plain text. Whoever puts one in a page escapes it whole.
  interpolation: { escapeValue: false },
});

export const messagesIn = (language: Language): TFunction => i18n.getFixedT(LOCALE_OF[language]);
