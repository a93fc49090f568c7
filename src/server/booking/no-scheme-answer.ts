import type { Infer } from 'superstruct';
import { type AnswerOf, type RequestOf, toFlag } from '../../contract/call.ts';
import { type Suffixed, withSuffixes } from '../../contract/language-suffixes.ts';
import type { Language } from '../../contract/languages.ts';
import { feeFor } from '../../contract/money.ts';
import {
  noSchemeCall,
  type PriceRow,
  ROW_CARDS,
  SINGLE_TIME_MINIMUM,
} from '../../contract/no-scheme.ts';
import { listedEvent, showingsOnSale } from '../catalog/catalog.ts';
import type { TicketType } from '../catalog/description/index.ts';
import { actionOf, compositionOf, consentsOf, priceToWire } from '../catalog/event-to-wire.ts';
import { type PricedHall, pricedHall } from '../catalog/priced-hall.ts';
import { availabilityOf } from '../inventory/availability.ts';
import { inLanguage } from '../language/text.ts';
import type { Shop } from '../shop.ts';

type Answer = AnswerOf<typeof noSchemeCall>;
type Row = Infer<typeof PriceRow>;

export async function answerNoScheme(
  shop: Shop,
  { hash, lang }: RequestOf<typeof noSchemeCall>,
): Promise<Suffixed<Answer>> {
  const catalog = await shop.catalog();
  const event = listedEvent(catalog, hash);
  const showings = showingsOnSale(event, shop.clock()).filter(({ seated }) => !seated);
  const availability = await availabilityOf(shop, showings);

  const days = new Map<string, Answer['calendar'][number]['_time']>();
  // A museum has hundreds of showings and a few price tables, so each table is sent once.
  const tables = new Map<string, number>();
  const rows: Row[] = [];
  for (const [i, showing] of showings.entries()) {
    const priced = await pricedHall(shop, showing);
    const table = JSON.stringify([showing.hallHash, ...showing.prices.values()]);
    if (!tables.has(table)) {
      rows.push(...rowsOf(priced, tables.size, lang));
      tables.set(table, tables.size);
    }
    const { ticketsLeft, standingLeft } = availability[i];
    const time = {
      calendar_id: showing.id,
      time: showing.time,
      pricetype_id: tables.get(table)!,
      hall: showing.hallHash,
      quantity: ticketsLeft,
      left: priced.hall.standing.map((_, quota) => standingLeft.get(quota) ?? 0),
    };
    days.set(showing.day, [...(days.get(showing.day) ?? []), time]);
  }

  const answer: Answer = {
    action: {
      ...actionOf(event, lang, shop.clock()),
      maybefree: toFlag(rows.some(({ sum }) => sum === 0)),
      rowcount: event.visibleRows ?? null,
    },
    actionStr: compositionOf(event, lang),
    calendar: [...days].map(([day, _time]) => ({ day, _time })),
    price: rows.filter(({ passagequant }) => passagequant === 1),
    ticketPrice: rows.filter(({ passagequant }) => passagequant > 1),
    ticketInfo: (event.ticketTypes ?? []).flatMap(({ name, admits = 1 }, id) =>
      admits > 1
        ? { clientcategory_id: id, category: inLanguage(name, lang), passagequant: admits }
        : [],
    ),
    checkboxList: consentsOf(catalog, lang),
  };
  return withSuffixes(noSchemeCall, answer, lang);
}

function rowsOf({ showing, hall, priceOf }: PricedHall, table: number, lang: Language): Row[] {
  const { event } = showing;
  return hall.standing.flatMap(({ capacity }, quota) => {
    const tier = priceOf(quota);
    return (tier?.byType ?? []).flatMap((price, id) => {
      if (!tier || price === null) return [];
      const type: Partial<TicketType> = event.ticketTypes?.[id] ?? {};
      const cards = new Set(type.cards);
      return {
        action_id: event.id,
        pricetype_id: table,
        action_day: showing.day,
        zonelevel_id: quota,
        zonelevel: inLanguage(tier.category, lang),
        quantity: capacity,
        clientcategory_id: id,
        ...priceToWire({ ...tier, price, category: type.name ?? '' }, lang),
        category_descript: inLanguage(type.description ?? '', lang),
        sum: price + feeFor(price, tier.fee),
        useproculture: ROW_CARDS[cards.size === 1 ? [...cards][0] : 'any'],
        minlimit: type.min === 'all' ? SINGLE_TIME_MINIMUM : (type.min ?? 0),
        maxlimit: type.max ?? event.ticketLimit,
        needprice: type.required ?? 0,
        passagequant: type.admits ?? 1,
      };
    });
  });
}
