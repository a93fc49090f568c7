import { addressOf } from '../../contract/call.ts';
import type { Language } from '../../contract/languages.ts';
import { mapCall, schemeCall } from '../../contract/scheme.ts';
import { afishaCall } from '../../contract/poster.ts';
import { setupCall } from '../../contract/setup.ts';
import { answerScheme } from '../scheme/scheme-answers.ts';
import { answerSetup } from '../storefront/setup-answer.ts';
import { answerAfisha } from '../storefront/poster-answer.ts';
import { showingsOnSale } from '../catalog/catalog.ts';
import { hallFileAddress } from '../halls/hall-routes.ts';
import { BACKDROP_FILE, SEATS_FILE } from '../halls/publish-hall.ts';
import type { Shop } from '../shop.ts';

/** What a screen would otherwise ask for in a chain of calls before it could paint. */
export interface PageNeeds {
  /** Answers to embed, by the addresses of their calls. */
  readonly answers?: Readonly<Record<string, unknown>>;
  readonly fetches?: readonly string[];
  /** Source files, as Vite's manifest names them: relative to src/web. */
  readonly sources?: readonly string[];
}

export async function shellNeeds(shop: Shop, lang: Language): Promise<PageNeeds> {
  return {
    answers: { [addressOf(setupCall, { lang })]: await answerSetup(shop, { lang }) },
    sources: [`../../locales/${lang}.json?shop`],
  };
}

export async function posterNeeds(shop: Shop, lang: Language): Promise<PageNeeds> {
  return { answers: { [addressOf(afishaCall, { lang })]: await answerAfisha(shop, { lang }) } };
}

export interface SchemeAddress {
  readonly hash: string;
  readonly date?: string;
  readonly time?: string;
}

export async function schemeNeeds(
  shop: Shop,
  lang: Language,
  { hash, date, time }: SchemeAddress,
): Promise<PageNeeds> {
  const sources = ['features/scheme/scheme-screen.tsx'];
  const event = (await shop.catalog()).events.get(hash);
  if (!event?.listed) return { sources };

  const onSale = showingsOnSale(event, shop.clock());
  const named = onSale.filter((each) => each.day === date && each.time === (time ?? each.time));
  const [showing] = [named, onSale].find((candidates) => candidates.length === 1) ?? [];
  return {
    answers: { [addressOf(schemeCall, { hash, lang })]: await answerScheme(shop, { hash, lang }) },
    fetches: showing && [
      addressOf(mapCall, { hash, calendar_id: showing.id, lang }),
      hallFileAddress(showing.hallHash, SEATS_FILE),
      hallFileAddress(showing.hallHash, BACKDROP_FILE),
    ],
    sources,
  };
}
