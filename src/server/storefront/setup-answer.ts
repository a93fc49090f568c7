import type { AnswerOf, RequestOf } from '../../contract/call.ts';
import type { setupCall } from '../../contract/setup.ts';
import { inLanguage } from '../language/text.ts';
import type { Shop } from '../shop.ts';

export async function answerSetup(
  shop: Shop,
  { lang }: RequestOf<typeof setupCall>,
): Promise<AnswerOf<typeof setupCall>> {
  const { name, languages, currency, rules } = (await shop.catalog()).shop;
  return {
    app: {
      name: inLanguage(name, lang),
      language: languages[0],
      currency,
      header: 1,
      footer: 1,
      scroll_top: 1,
      cart: 0,
    },
    db: { languages: [...languages] },
    rules: rules.map(({ title, body }) => ({
      infname: inLanguage(title, lang),
      url: null,
      filebody: inLanguage(body, lang),
    })),
    demo: shop.isDemo,
  };
}
