import { toFlag } from '../../contract/call.ts';
import type { Language } from '../../contract/languages.ts';
import { type Poster, PRODUCT_KIND } from '../../contract/poster.ts';
import type { ShopEvent } from '../catalog/catalog.ts';
import type { ShopDetails } from '../catalog/description/index.ts';
import { messagesIn } from '../language/messages.ts';
import { inLanguage } from '../language/text.ts';

type Menus = NonNullable<ShopDetails['menus']>;
type Sections = NonNullable<ShopDetails['sections']>;

const BATCH = 100;

export interface PosterMenus extends Pick<Poster, 'kind_menu' | 'main_menu'> {
  /** Never empty, so that no event is out of reach. */
  readonly sectionsOf: (event: ShopEvent) => string[];
}

export function posterMenus(shop: ShopDetails, lang: Language): PosterMenus {
  const t = messagesIn(lang);
  const menus: Menus = shop.menus?.length ? shop.menus : [{ key: '1', name: t('poster.title') }];
  const sections: Sections = shop.sections?.length
    ? shop.sections
    : [{ key: '1', menu: menus[0].key, name: t('poster.all') }];

  function sectionsOf(event: ShopEvent): string[] {
    const own = event.sections?.length ? event.sections : [sections[0].key];
    const ownMenus = sections.filter(({ key }) => own.includes(key)).map(({ menu }) => menu);
    const general = sections.filter(({ all, menu }) => all && ownMenus.includes(menu));
    return [...new Set([...own, ...general.map(({ key }) => key)])];
  }

  return {
    sectionsOf,
    kind_menu: menus.map((menu, i) => ({
      menukind_id: menu.key,
      menukindname: inLanguage(menu.name, lang),
      menukindsortnum: i,
      product_kind: PRODUCT_KIND[menu.kind ?? 'tickets'],
      menucolumncount: menu.columns ?? null,
      menurowcount: menu.batch ?? BATCH,
      showfiltercalendar: toFlag(menu.calendar ?? true),
      showattribute: toFlag(menu.tags ?? true),
      title_h1: inLanguage(menu.heading ?? menu.name, lang),
    })),
    main_menu: sections.map((section, i) => ({
      mainmenu_id: section.key,
      menukind_id: section.menu,
      mainmenu: inLanguage(section.name, lang),
      mainmenusortnum: i,
      showimage: toFlag(section.images ?? true),
      title_h2: inLanguage(section.heading ?? section.name, lang),
    })),
  };
}
