import { createOrderCall } from '../../src/contract/create-order.ts';
import { noSchemeCall } from '../../src/contract/no-scheme.ts';
import type { EventDescription, ShopDetails } from '../../src/server/catalog/description/index.ts';
import { FIRST_NIGHT, SECOND_NIGHT, testCatalog } from './test-catalog.ts';
import type { TestShop } from './test-shop.ts';
import { BUYER, type Visitor } from './visitor.ts';

/** The museum's quotas, for 50 people and for 2, and its ticket types. */
export const [HALLS, VAULT] = [0, 1];
export const [ADULT, CHILD, GROUP, STUDENT] = [0, 1, 2, 3];

export const YOUTH_BUYER = { usepushkarta: 1, fio: 'Ёлкина Анна' };

const quotaEvent = (key: string, price: number, more = {}): EventDescription => ({
  key,
  venue: 'house',
  title: key,
  summary: '',
  ageFrom: 0,
  ticketLimit: 10,
  cards: ['bank'],
  quotas: { main: 20 },
  prices: { main: { price } },
  showings: [{ startsAt: FIRST_NIGHT }, { startsAt: SECOND_NIGHT }],
  ...more,
});

interface Changes {
  shop?: Partial<ShopDetails>;
  museum?: Partial<EventDescription>;
  play?: Partial<EventDescription>;
}

/** Adds to the test catalog a museum, a free talk, and a pass for three visits to it or the play. */
export function openBookingEvents(shop: TestShop, changes: Changes = {}) {
  const catalog = testCatalog(changes.play);
  const museum = quotaEvent('museum', 0, {
    cards: ['bank', 'youth'],
    quotas: { halls: 50, vault: 2 },
    prices: { halls: { category: 'Halls', price: 1000 }, vault: { price: 3000 } },
    fee: { kind: 'percent', percent: 10 },
    ticketTypes: [
      { key: 'adult', name: 'Adult', cards: ['bank'] },
      { key: 'child', name: 'Child', percent: 50, min: 2, max: 3 },
      { key: 'group', name: 'Group', admits: 20 },
      { key: 'student', name: 'Student', percent: 80, cards: ['youth'] },
    ],
    ...changes.museum,
  });
  const pass = quotaEvent('pass', 2000, {
    subscription: { visits: 3, events: ['museum', 'play'] },
  });
  return shop.apply({
    ...catalog,
    shop: { ...catalog.shop, ...changes.shop },
    events: [...catalog.events, museum, quotaEvent('talk', 0), pass],
  });
}

/** A data line for the visitor's event, at its first showing. */
export const lineOf = (visitor: Visitor, quantity = 1, more = {}) => ({
  actionId: visitor.eventId,
  day: '10.03.2030',
  time: '19:00',
  zoneId: HALLS,
  quantity,
  ...more,
});

export async function orderLines(visitor: Visitor, data: object[], changes = {}) {
  const checkboxList = visitor.consents.map((id) => ({ id, checked: true }));
  const request = { lang: 'en', ...BUYER, checkboxList, data, ...changes };
  return (await visitor.call(createOrderCall, request)).hash;
}

export const tableOf = (visitor: Visitor) =>
  visitor.call(noSchemeCall, { hash: visitor.event, lang: 'en' });

/** The places left in each quota of the first showing. */
export const leftOf = async (visitor: Visitor) =>
  (await tableOf(visitor)).calendar[0]._time[0].left;

export async function payFor(visitor: Visitor, hash: string) {
  await visitor.decide(await visitor.pay(hash), 'paid');
  return visitor.view(hash);
}
