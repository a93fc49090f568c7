import { floorsOf } from '../../../scheme-engine/model/index.ts';
import type { AnswerOf, RequestOf } from '../../contract/call.ts';
import type { Language } from '../../contract/languages.ts';
import type { mapCall, schemeCall, sessionsCall } from '../../contract/scheme.ts';
import {
  isOnSale,
  knownShowing,
  listedEvent,
  type Showing,
  showingsOnSale,
} from '../catalog/catalog.ts';
import { actionOf, compositionOf, consentsOf, priceToWire } from '../catalog/event-to-wire.ts';
import { hallFileAddress } from '../halls/hall-routes.ts';
import { BACKDROP_FILE, SEATS_FILE } from '../halls/publish-hall.ts';
import { availabilityOf } from '../inventory/availability.ts';
import { inLanguage } from '../language/text.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';

type MapAnswer = AnswerOf<typeof mapCall>;

const latestMaps = new WeakMap<Showing, { state: string; map: MapAnswer }>();

export async function answerScheme(
  shop: Shop,
  { hash, lang }: RequestOf<typeof schemeCall>,
): Promise<AnswerOf<typeof schemeCall>> {
  const catalog = await shop.catalog();
  const event = listedEvent(catalog, hash);
  const showings = showingsOnSale(event, shop.clock());
  return {
    action: actionOf(event, lang, shop.clock()),
    calendar: await calendarOf(shop, showings),
    action_str: compositionOf(event, lang),
    price_list: showings.length > 0 ? priceListOf(showings[0], lang) : [],
    ticket_types: (event.ticketTypes ?? []).map(({ name, description = '' }, type) => ({
      clientcategory_id: type,
      name: inLanguage(name, lang),
      descript: inLanguage(description, lang),
    })),
    checkboxList: consentsOf(catalog, lang),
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
): Promise<MapAnswer> {
  const catalog = await shop.catalog();
  const showing = knownShowing(catalog, calendar_id);
  if (showing.event !== listedEvent(catalog, hash)) throw new Refusal('not-found');
  if (!isOnSale(showing, shop.clock())) throw new Refusal('not-on-sale');
  return mapOf(shop, catalog.images, showing, lang);
}

export async function mapOf(
  shop: Shop,
  images: ReadonlyMap<string, string>,
  showing: Showing,
  lang: Language,
): Promise<MapAnswer> {
  const { hall, layout, nameOf } = await shop.halls(showing.hallHash);
  const [{ taken, standingLeft, version, ticketsLeft }] = await availabilityOf(shop, [showing]);
  // Between versions, only holds that end change the stock, and those add to what is left.
  const state = `${lang} ${version} ${ticketsLeft}`;
  const latest = latestMaps.get(showing);
  if (latest?.state === state) return latest.map;

  const photos = new Map(Object.entries(showing.photos ?? {}));
  const map: MapAnswer = {
    svg: hallFileAddress(showing.hallHash, BACKDROP_FILE),
    seat_numbers: hallFileAddress(showing.hallHash, SEATS_FILE),
    hall: showing.hallHash,
    sectors: layout.sectors.map(({ name, rows }) => ({
      name: inLanguage(nameOf(name), lang),
      rows,
      photo: images.get(photos.get(name) ?? '') ?? null,
    })),
    floor_names: Object.fromEntries(
      floorsOf(hall).map(({ name }) => [name, inLanguage(nameOf(name), lang)]),
    ),
    seat_stand: layout.seat_stand.map((area) => ({
      ...area,
      seat_name: inLanguage(nameOf(area.seat_name), lang),
      quant: standingLeft.get(area.seat_id) ?? 0,
      outline: [...area.outline],
    })),
    price_list: priceListOf(showing, lang),
    price_ranges: showing.ranges.map(([start, end, tier]) => [start, end, tier]),
    taken: Buffer.from(taken).toString('base64'),
    version,
    revision: showing.revision,
  };
  latestMaps.set(showing, { state, map });
  return map;
}

function priceListOf({ prices }: Showing, lang: Language) {
  return [...prices.values()].map((tier) => ({
    cat: tier.tier,
    ...priceToWire(tier, lang),
    types: tier.byType.flatMap((price, type) =>
      price === null ? [] : { clientcategory_id: type, price },
    ),
  }));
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
