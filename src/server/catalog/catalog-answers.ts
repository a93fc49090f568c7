import type { AnswerOf, RequestOf } from '../../contract/call.ts';
import type { Language } from '../../contract/languages.ts';
import { feeToWire, type Money, type WireFee } from '../../contract/money.ts';
import type { afishaCall, mapCall, schemeCall, sessionsCall } from '../../contract/scheme.ts';
import type { setupCall } from '../../contract/setup.ts';
import { hallFileAddress } from '../halls/hall-routes.ts';
import { BACKDROP_FILE, SEATS_FILE } from '../halls/publish-hall.ts';
import { availabilityOf } from '../inventory/availability.ts';
import { inLanguage } from '../language/text.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import {
  isOnSale,
  listedEvent,
  type ShopEvent,
  type Showing,
  showingsOnSale,
  type ZonePrice,
} from './catalog.ts';
import { dayAndTimeOf } from './venue-time.ts';

const flag = (on: boolean | undefined): 0 | 1 => (on ? 1 : 0);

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
    demo: shop.providers.some((provider) => provider.isSandbox),
  };
}

export async function answerAfisha(
  shop: Shop,
  { lang }: RequestOf<typeof afishaCall>,
): Promise<AnswerOf<typeof afishaCall>> {
  const now = shop.clock();
  const showings = [...(await shop.catalog()).events.values()].flatMap((event) =>
    showingsOnSale(event, now),
  );
  const availability = await availabilityOf(shop, showings);
  const totals = new Map<ShopEvent, number>();
  for (const [i, { event }] of showings.entries()) {
    totals.set(event, (totals.get(event) ?? 0) + availability[i].ticketsLeft);
  }
  return {
    action: [...totals].map(([event, total]) => ({
      event_id: event.id,
      hash_id: event.key,
      event: inLanguage(event.title, lang),
      descript: inLanguage(event.summary, lang),
      seatroot: inLanguage(event.venue.name, lang),
      age_from: event.ageFrom,
      usepushkarta: flag(event.cards.includes('youth')),
      totalticketcount: total,
    })),
    calendar: showings.map((showing, i) => ({
      event_id: showing.event.id,
      eventday: showing.day,
      eventtime: showing.time,
      ticketcount: availability[i].ticketsLeft,
    })),
  };
}

export async function answerScheme(
  shop: Shop,
  { hash, lang }: RequestOf<typeof schemeCall>,
): Promise<AnswerOf<typeof schemeCall>> {
  const catalog = await shop.catalog();
  const event = listedEvent(catalog, hash);
  const showings = showingsOnSale(event, shop.clock());
  const venue = inLanguage(event.venue.name, lang);
  const address = inLanguage(event.venue.address, lang);
  return {
    action: {
      action_id: event.id,
      hash_id: event.key,
      action: inLanguage(event.title, lang),
      note: inLanguage(event.note ?? '', lang),
      descript_url: event.infoUrl ? inLanguage(event.infoUrl, lang) : null,
      seatroot: venue,
      address,
      duration: event.minutes ?? null,
      age_from: event.ageFrom,
      demquantlimit: event.ticketLimit,
      useseatsvg: 1,
      usepushkarta: flag(event.cards.includes('youth')),
      usenopushkarta: flag(event.cards.includes('bank')),
      mailconfirm: flag(event.repeatEmail),
    },
    calendar: await calendarOf(shop, showings),
    action_str: (event.composition ?? []).map(({ title, startsAt }) => {
      const { day, time } = dayAndTimeOf(startsAt);
      return {
        str_action: inLanguage(title, lang),
        str_seatroot: venue,
        str_address: address,
        str_day: day,
        str_time: time,
      };
    }),
    price_list: showings.length > 0 ? priceListOf(showings[0], lang) : [],
    checkboxList: catalog.shop.consents.map(({ id, text, url, required }) => ({
      id,
      name: inLanguage(text, lang),
      url: url ? inLanguage(url, lang) : null,
      filling: flag(required),
    })),
  };
}

export async function answerSessions(
  shop: Shop,
  { hash }: RequestOf<typeof sessionsCall>,
): Promise<AnswerOf<typeof sessionsCall>> {
  return calendarOf(shop, showingsOnSale(listedEvent(await shop.catalog(), hash), shop.clock()));
}

export async function answerMap(
  shop: Shop,
  { hash, calendar_id, lang }: RequestOf<typeof mapCall>,
): Promise<AnswerOf<typeof mapCall>> {
  const catalog = await shop.catalog();
  const event = listedEvent(catalog, hash);
  const showing = catalog.showings.get(calendar_id);
  if (showing?.event !== event) throw new Refusal('not-found');
  if (!isOnSale(showing, shop.clock())) throw new Refusal('not-on-sale');

  const { layout, nameOf } = await shop.halls(showing.hallHash);
  const [{ taken, standingLeft }] = await availabilityOf(shop, [showing]);
  return {
    svg: hallFileAddress(showing.hallHash, BACKDROP_FILE),
    seat_numbers: hallFileAddress(showing.hallHash, SEATS_FILE),
    sectors: layout.sectors.map(({ name, rows }) => ({
      name: inLanguage(nameOf(name), lang),
      rows,
    })),
    seat_stand: layout.seat_stand.map((area) => ({
      ...area,
      seat_name: inLanguage(nameOf(area.seat_name), lang),
      quant: standingLeft.get(area.seat_id) ?? 0,
      outline: [...area.outline],
    })),
    price_list: priceListOf(showing, lang),
    taken: Buffer.from(taken).toString('base64'),
  };
}

export function priceToWire(
  { price, fee, category, colour }: ZonePrice,
  lang: Language,
): WireFee & { price: Money; category: string; zonecolor: string } {
  return { price, ...feeToWire(fee), category: inLanguage(category, lang), zonecolor: colour };
}

function priceListOf({ prices }: Showing, lang: Language) {
  return [...prices.values()].map((price) => ({ cat: price.zone, ...priceToWire(price, lang) }));
}

async function calendarOf(shop: Shop, showings: readonly Showing[]) {
  const availability = await availabilityOf(shop, showings);
  return showings.map((showing, i) => ({
    calendar_id: showing.id,
    event_day: showing.day,
    event_time: showing.time,
    quant: availability[i].ticketsLeft,
  }));
}
