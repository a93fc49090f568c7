import { toFlag } from '../../contract/call.ts';
import { utcDateOf } from '../../contract/days.ts';
import type { Language } from '../../contract/languages.ts';
import { feeFor, type Money } from '../../contract/money.ts';
import { eventPath } from '../../contract/pages.ts';
import type { Poster } from '../../contract/poster.ts';
import type { Catalog, ShopEvent, Showing } from '../catalog/catalog.ts';
import { compositionOf } from '../catalog/event-to-wire.ts';
import { inLanguage } from '../language/text.ts';
import { posterMenus } from './poster-menus.ts';
import { setupParamsOf } from './setup-answer.ts';

const RUSSIAN_DAYS = new Intl.DateTimeFormat('ru', { dateStyle: 'long', timeZone: 'UTC' });

/** All of the poster that sales do not change. */
export interface Listing extends Omit<Poster, 'action' | 'calendar'> {
  readonly action: Omit<Poster['action'][number], 'totalticketcount'>[];
}

/** Lists the events of these showings. Menus that would be empty are left out. */
export function listingOf(
  catalog: Catalog,
  showings: ReadonlyMap<ShopEvent, readonly Showing[]>,
  lang: Language,
): Listing {
  const { shop } = catalog;
  const events = [...showings.keys()];
  const { kind_menu, main_menu, sectionsOf } = posterMenus(shop, lang);
  const placed = events.map(sectionsOf);
  const usedSections = new Set(placed.flat());
  const sections = main_menu.filter(({ mainmenu_id }) => usedSections.has(mainmenu_id));
  const { venues, venueIdOf } = venueList(lang);
  const imageIds = events.map(({ image }) => (image ? inLanguage(image, lang) : null));

  return {
    kind_menu: kind_menu.filter((kind) => sections.some((s) => s.menukind_id === kind.menukind_id)),
    main_menu: sections,
    sub_menu: events.flatMap(({ id }, i) =>
      placed[i].slice(1).map((mainmenu_id) => ({ mainmenu_id, event_id: id })),
    ),
    action: events.map((event, i) => ({
      event_id: event.id,
      hash_id: event.key,
      mainmenu_id: placed[i][0],
      seatroot_id: venueIdOf(event),
      eventsotrnum: i,
      event: inLanguage(event.title, lang),
      descript: inLanguage(event.summary, lang),
      descript_url: event.infoUrl ? inLanguage(event.infoUrl, lang) : null,
      image_id: imageIds[i],
      image_url: imageIds[i] && catalog.images.get(imageIds[i])!,
      age_from: event.ageFrom,
      useseatsvg: toFlag(event.seated),
      usepushkarta: toFlag(event.cards.includes('youth')),
      signlang: toFlag(event.signLanguage),
      showticketcount: toFlag(event.showsCount ?? true),
      showquant: toFlag(event.showsCount ?? true),
      minprice: lowestPrice(showings.get(event)!),
    })),
    venues,
    list_tags: (shop.tags ?? []).map(({ key, name }) => ({
      attr_id: key,
      attrname: inLanguage(name, lang),
    })),
    event_tags: events.flatMap(({ id, tags }) =>
      tags?.length ? [{ event_id: id, attr_id: tags.join(',') }] : [],
    ),
    images: [...new Set(imageIds)].flatMap((id) =>
      id === null ? [] : [{ image_id: id, image_url: catalog.images.get(id)! }],
    ),
    composition: events.flatMap((event) => partsOf(catalog, event, lang)),
    setup: setupParamsOf(shop),
  };
}

/** Numbers venues as they are met. */
function venueList(lang: Language) {
  const venues: Poster['venues'] = [];
  const ids = new Map<string, number>();
  function venueIdOf({ venue: { name, address, mapUrl } }: ShopEvent): number {
    const venue = {
      seatroot: inLanguage(name, lang),
      address: inLanguage(address, lang),
      urlyandexmap: mapUrl ? inLanguage(mapUrl, lang) : null,
    };
    const key = JSON.stringify(venue);
    if (!ids.has(key)) ids.set(key, venues.push({ seatroot_id: venues.length, ...venue }) - 1);
    return ids.get(key)!;
  }
  return { venues, venueIdOf };
}

function lowestPrice(showings: readonly Showing[]): Money | null {
  const prices = showings.flatMap((showing) =>
    [...showing.prices.values()].map(({ price, fee }) => price + feeFor(price, fee)),
  );
  return prices.length > 0 ? prices.reduce((a, b) => Math.min(a, b)) : null;
}

function partsOf({ events }: Catalog, event: ShopEvent, lang: Language): Poster['composition'] {
  const performances = compositionOf(event, lang).map((line) => ({
    eventstr: line.str_action,
    seatroot: line.str_seatroot,
    address: line.str_address,
    eventstr_day: line.str_day,
    str_day_ru: RUSSIAN_DAYS.format(utcDateOf(line.str_day)),
    eventstr_time: line.str_time,
    url: null,
  }));
  const covered = (event.subscription?.events ?? [])
    .map((key) => events.get(key)!)
    .map(({ key, title, venue, seated }) => ({
      eventstr: inLanguage(title, lang),
      seatroot: inLanguage(venue.name, lang),
      address: inLanguage(venue.address, lang),
      eventstr_day: null,
      str_day_ru: null,
      eventstr_time: null,
      url: eventPath({ hash: key, seated }),
    }));
  return [...performances, ...covered].map((part, i) => ({
    event_id: event.id,
    eventstrsortnum: i,
    ...part,
  }));
}
