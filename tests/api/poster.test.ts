import { expect } from 'vitest';
import { afishaCall, SOON_ON_SALE } from '../../src/contract/poster.ts';
import { setupCall } from '../../src/contract/setup.ts';
import { answerAfisha } from '../../src/server/storefront/poster-answer.ts';
import { test } from '../support/fixtures.ts';
import { dayAfter, posterCatalog } from '../support/poster-catalog.ts';
import { START, TICKETS_ON_SALE } from '../support/test-catalog.ts';
import type { TestShop } from '../support/test-shop.ts';
import { Visitor } from '../support/visitor.ts';

const posterOf = (shop: TestShop, lang = 'en') => new Visitor(shop).call(afishaCall, { lang });
const at = (days: number) => `${dayAfter(START, days)} 19:00`;
const ALL_TEN = [{ seatId: 0, quantity: 10 }];

test('the answer is kept until its counts change, and they lag a second at most', async ({
  shop,
}) => {
  const answer = () => answerAfisha(shop.servers[0].shop, { lang: 'en' });
  const first = await answer();
  shop.now += 1000;
  expect(await answer()).toBe(first);

  await (await shop.visitor('gala')).hold(0, 1);
  shop.now += 999;
  expect(await answer()).toBe(first);
  shop.now += 1;
  const second = await answer();
  expect(second.action[1]).toMatchObject({
    hash_id: 'gala',
    totalticketcount: TICKETS_ON_SALE - 2,
  });
  expect(second.venues).toBe(first.venues);
});

test('an event is soon on sale, on sale, sold out and gone as time passes', async ({ shop }) => {
  const showings = [
    { startsAt: at(5), soldElsewhere: ALL_TEN },
    { startsAt: at(9), saleOpens: at(2) },
  ];
  await shop.apply(posterCatalog(START, [{ showings }, { showings: showings.slice(0, 1) }]));
  async function countsAfter(days: number) {
    shop.wait(days * 24 * 60);
    const { action, calendar } = await posterOf(shop);
    return [action.map((event) => event.totalticketcount), calendar.map((day) => day.ticketcount)];
  }
  expect(await countsAfter(0)).toEqual([
    [SOON_ON_SALE, 0],
    [0, SOON_ON_SALE, 0],
  ]);
  expect(await countsAfter(3)).toEqual([
    [10, 0],
    [0, 10, 0],
  ]);
  expect(await countsAfter(3)).toEqual([[10], [10]]);
  expect(await countsAfter(4)).toEqual([[], []]);
  expect((await posterOf(shop)).kind_menu).toEqual([]);
});

test('every event is in some menu, and no menu is empty', async ({ shop }) => {
  const menus = [
    { key: 'plays', name: 'Plays' },
    { key: 'passes', name: 'Passes', kind: 'subscriptions' as const },
    { key: 'music', name: 'Music', kind: 'concerts' as const },
    { key: 'unused', name: 'Unused' },
  ];
  const sections = [
    { key: 'all', menu: 'plays', name: 'All', all: true },
    { key: 'drama', menu: 'plays', name: 'Drama' },
    { key: 'empty', menu: 'plays', name: 'Empty' },
    { key: 'season', menu: 'passes', name: 'Season' },
    { key: 'jazz', menu: 'music', name: 'Jazz' },
  ];
  const events = [{}, { sections: ['drama'] }, { sections: ['season'] }, { sections: ['jazz'] }];
  await shop.apply(posterCatalog(START, events, { menus, sections }));
  const poster = await posterOf(shop);
  expect(poster.kind_menu).toMatchObject([
    { menukind_id: 'plays', product_kind: 1, menurowcount: 100 },
    { menukind_id: 'passes', product_kind: 2 },
    { menukind_id: 'music', product_kind: 3 },
  ]);
  expect(poster.main_menu.map((item) => item.mainmenu_id)).toEqual([
    'all',
    'drama',
    'season',
    'jazz',
  ]);
  expect(poster.action.map((event) => event.mainmenu_id)).toEqual([
    'all',
    'drama',
    'season',
    'jazz',
  ]);
  expect(poster.sub_menu).toEqual([{ mainmenu_id: 'all', event_id: poster.action[1].event_id }]);
});

test('a card has its lowest price with the fee, its image and what it admits to', async ({
  shop,
}) => {
  const pass = {
    image: { ru: 'dot' },
    fee: { kind: 'percent', percent: 10 } as const,
    subscription: { visits: 2, events: ['event-1'] },
  };
  await shop.apply(posterCatalog(START, [pass, {}]));
  const { action, images, composition, venues } = await posterOf(shop, 'ru');
  expect(action).toMatchObject([
    { minprice: 1100, image_id: 'dot' },
    { minprice: 1000, image_id: null },
  ]);
  expect(await (await fetch(shop.origin + images[0].image_url)).text()).toContain('<circle');
  expect(composition).toMatchObject([{ eventstr: 'Event 1', url: '/event/event-1' }]);
  expect(venues).toHaveLength(1);
});

test('the setup has safe defaults, and follows the catalog', async ({ shop }) => {
  const setup = () => new Visitor(shop).call(setupCall, { lang: 'ru' });
  expect(await setup()).toMatchObject({
    app: {
      version: '2.31.0',
      header: 1,
      footer: 1,
      scroll_top: 1,
      cart: 0,
      lk: 1,
      order_return: 1,
      logo_footer_width: 50,
    },
    captcha: { enabled: false },
    recaptcha: { enabled: false },
    is_integration: 0,
    showfio: 1,
    showphone: 1,
  });

  const details = {
    cartMode: true,
    integration: true,
    accounts: false,
    asksPhone: false,
    onlineReturns: false,
    markup: false,
    showCountBelow: 7,
    offersTitle: { en: 'Extras', ru: 'Услуги' },
    subscriptionCards: { columns: 2, images: false },
  };
  await shop.apply(posterCatalog(START, [], details));
  Object.assign(shop.env, {
    CAPTCHA: 'recaptcha',
    RECAPTCHA_SITE_KEY: 'site',
    RECAPTCHA_SECRET: 'hunter2',
  });
  await shop.restart();
  const changed = await setup();
  expect(changed).toMatchObject({
    app: { language: 'en', cart: 1, lk: 0, order_return: 0 },
    db: { topingname: 'Услуги' },
    recaptcha: { enabled: true, sitekey: 'site' },
    is_integration: 1,
    showphone: 0,
    price_limit: 7,
    setupParams: {
      description_escaping_tags: 1,
      subscription_col: 2,
      subscription_image: 0,
      tickets_image: 1,
    },
  });
  expect(JSON.stringify(changed)).not.toContain('hunter2');
});

test('on the wire, the names of texts end in their language', async ({ shop }) => {
  const read = async (address: string) => (await fetch(shop.origin + address)).json();
  const [russian, chinese] = [await read('/api/afisha'), await read('/api/afisha?lang=ch')];
  const [{ event }] = (await posterOf(shop, 'ru')).action;
  expect(russian.action[0]).toMatchObject({ event_ru: event, hash_id: 'play' });
  expect(russian.action[0]).not.toHaveProperty('event');
  expect(chinese.kind_menu[0]).toHaveProperty('menukindname_ch');
  expect(chinese.venues[0]).toHaveProperty('address_ch');
  expect((await read('/api/no-scheme?hash=play&lang=kz')).action).toHaveProperty('action_kz');
});

test('the setup names the ways into an account only where there are accounts', async ({ shop }) => {
  const app = async () => (await new Visitor(shop).call(setupCall, {})).app;
  expect(await app()).toMatchObject({
    url_login: '/account/sign-in',
    url_reg: '/account/register',
  });
  await shop.apply(posterCatalog(START, [{}], { accounts: false }));
  expect(await app()).toMatchObject({ url_login: null, url_reg: null });
});
