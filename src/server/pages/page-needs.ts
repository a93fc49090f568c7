import { addressOf, type AnswerOf } from '../../contract/call.ts';
import type { Language } from '../../contract/languages.ts';
import { noSchemeCall } from '../../contract/no-scheme.ts';
import type { PageName } from '../../contract/pages.ts';
import { afishaCall } from '../../contract/poster.ts';
import { mapCall, schemeCall } from '../../contract/scheme.ts';
import type { setupCall } from '../../contract/setup.ts';
import { answerNoScheme } from '../booking/no-scheme-answer.ts';
import { type ShopEvent, showingsOnSale } from '../catalog/catalog.ts';
import { hallFileAddress } from '../halls/hall-routes.ts';
import { BACKDROP_FILE, SEATS_FILE } from '../halls/publish-hall.ts';
import { inLanguage } from '../language/text.ts';
import { answerScheme } from '../scheme/scheme-answers.ts';
import type { Shop } from '../shop.ts';

export interface Visit {
  readonly shop: Shop;
  readonly lang: Language;
  readonly setup: AnswerOf<typeof setupCall>;
  /** The parts of the page's path. */
  readonly params: Readonly<Record<string, string>>;
}

/** What a screen would otherwise ask for in a chain of calls before it could paint. */
export interface PageNeeds {
  /** Answers to embed, by the addresses of their calls. */
  readonly answers?: Readonly<Record<string, unknown>>;
  readonly fetches?: readonly string[];
  /** The screen's file, as Vite's manifest names it: relative to src/web. */
  readonly source?: string;
  /** For search engines and link previews, which run no script. */
  readonly title?: string;
  readonly missing?: boolean;
  readonly movedTo?: string;
}

interface Screen {
  /** The screen of a page is `features/<feature>/<page>-screen.tsx`. */
  readonly feature: string;
  readonly needs?: (visit: Visit) => PageNeeds | Promise<PageNeeds>;
}

const ACCOUNT: Screen = { feature: 'account', needs: ({ setup }) => ({ missing: !setup.app.lk }) };

const SCREENS: Record<PageName, Screen> = {
  // The poster's answer is compressed once for everyone, which it could not be inside a page.
  poster: {
    feature: 'poster',
    needs: ({ lang }) => ({ fetches: [addressOf(afishaCall, { lang })] }),
  },
  scheme: { feature: 'scheme', needs: ofEvent(schemeNeeds) },
  event: { feature: 'event', needs: ofEvent(eventNeeds) },
  cart: { feature: 'cart' },
  nominal: { feature: 'nominal' },
  order: { feature: 'order' },
  return: { feature: 'return' },
  declined: { feature: 'order' },
  ticket: { feature: 'order' },
  'find-order': { feature: 'order' },
  rules: { feature: 'rules', needs: ruleNeeds },
  contacts: {
    feature: 'contacts',
    needs: ({ setup: { db } }) => ({ missing: (db.info_contact ?? db.info_client) === null }),
  },
  account: ACCOUNT,
  'sign-in': ACCOUNT,
  register: ACCOUNT,
  enter: ACCOUNT,
  mailbox: { feature: 'mailbox', needs: ({ setup }) => ({ missing: !setup.mailbox }) },
};

export const sourceOf = (page: PageName): string =>
  `features/${SCREENS[page].feature}/${page}-screen.tsx`;

export async function screenNeeds(page: PageName, visit: Visit): Promise<PageNeeds> {
  return { source: sourceOf(page), ...(await SCREENS[page].needs?.(visit)) };
}

function ofEvent(needsOf: (visit: Visit, event: ShopEvent) => Promise<PageNeeds>): Screen['needs'] {
  return async (visit) => {
    const event = (await visit.shop.catalog()).events.get(visit.params.hash);
    if (!event?.listed) return { missing: true };
    return { title: inLanguage(event.title, visit.lang), ...(await needsOf(visit, event)) };
  };
}

async function schemeNeeds({ shop, lang, params }: Visit, event: ShopEvent): Promise<PageNeeds> {
  const { hash, day, time } = params;
  const onSale = showingsOnSale(event, shop.clock());
  const named = onSale.filter((each) => each.day === day && each.time === (time ?? each.time));
  const [showing] = [named, onSale].find((candidates) => candidates.length === 1) ?? [];
  return {
    answers: { [addressOf(schemeCall, { hash, lang })]: await answerScheme(shop, { hash, lang }) },
    fetches: showing && [
      addressOf(mapCall, { hash, calendar_id: showing.id, lang }),
      hallFileAddress(showing.hallHash, SEATS_FILE),
      hallFileAddress(showing.hallHash, BACKDROP_FILE),
    ],
  };
}

async function eventNeeds({ shop, lang, params: { hash } }: Visit): Promise<PageNeeds> {
  const request = { hash, lang };
  return { answers: { [addressOf(noSchemeCall, request)]: await answerNoScheme(shop, request) } };
}

function ruleNeeds({ setup, params }: Visit): PageNeeds {
  const rule = setup.rules.find(({ slug }) => slug === params.name);
  if (!rule) return { missing: true };
  // A header takes only ASCII, and an address may already be escaped in part.
  return { title: rule.infname, movedTo: rule.url?.replaceAll(/[^!-~]+/g, encodeURI) };
}
