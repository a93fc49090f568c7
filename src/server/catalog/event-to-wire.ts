import type { Infer } from 'superstruct';
import { toFlag } from '../../contract/call.ts';
import type { Language } from '../../contract/languages.ts';
import { feeToWire, type Money, type WireFee } from '../../contract/money.ts';
import type { Action, CompositionLine, Consent } from '../../contract/scheme.ts';
import type { Instant } from '../clock.ts';
import { inLanguage } from '../language/text.ts';
import { type Catalog, isAnnounced, isOnSale, type ShopEvent, type TierPrice } from './catalog.ts';
import { dayAndTimeOf } from './venue-time.ts';

export function actionOf(event: ShopEvent, lang: Language, now: Instant): Infer<typeof Action> {
  return {
    action_id: event.id,
    hash_id: event.key,
    action: inLanguage(event.title, lang),
    note: inLanguage(event.note ?? '', lang),
    descript_url: event.infoUrl ? inLanguage(event.infoUrl, lang) : null,
    seatroot: inLanguage(event.venue.name, lang),
    address: inLanguage(event.venue.address, lang),
    duration: event.minutes ?? null,
    age_from: event.ageFrom,
    demquantlimit: event.ticketLimit,
    useseatsvg: toFlag(event.seated),
    usepushkarta: toFlag(event.cards.includes('youth')),
    usenopushkarta: toFlag(event.cards.includes('bank')),
    mailconfirm: toFlag(event.repeatEmail),
    writeticketname: toFlag(event.namedTickets),
    showparking: toFlag(event.parking),
    no_lone_seats: toFlag(event.noLoneSeats),
    soon_on_sale: toFlag(
      event.showings.some((one) => isAnnounced(one, now) && !isOnSale(one, now)),
    ),
  };
}

export function compositionOf(
  { composition = [], venue }: ShopEvent,
  lang: Language,
): Infer<typeof CompositionLine>[] {
  return composition.map(({ title, startsAt }) => {
    const { day, time } = dayAndTimeOf(startsAt);
    return {
      str_action: inLanguage(title, lang),
      str_seatroot: inLanguage(venue.name, lang),
      str_address: inLanguage(venue.address, lang),
      str_day: day,
      str_time: time,
    };
  });
}

export function consentsOf({ shop }: Catalog, lang: Language): Infer<typeof Consent>[] {
  return shop.consents.map(({ id, text, url, required }) => ({
    id,
    name: inLanguage(text, lang),
    url: url ? inLanguage(url, lang) : null,
    filling: toFlag(required),
  }));
}

export function priceToWire(
  { price, fee, category, colour }: TierPrice,
  lang: Language,
): WireFee & { price: Money; category: string; zonecolor: string } {
  return { price, ...feeToWire(fee), category: inLanguage(category, lang), zonecolor: colour };
}
