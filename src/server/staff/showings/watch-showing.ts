import { sql } from 'kysely';
import { standingAreaOf } from '../../../../scheme-engine/model/index.ts';
import type { AnswerOf, RequestOf } from '../../../contract/call.ts';
import type { Language } from '../../../contract/languages.ts';
import type { Money } from '../../../contract/money.ts';
import {
  toRuns,
  type watchShowingCall,
  type ZoneFigures,
} from '../../../contract/staff/showings.ts';
import { knownShowing } from '../../catalog/catalog.ts';
import { type PricedHall, pricedHall } from '../../catalog/priced-hall.ts';
import type { Instant } from '../../clock.ts';
import type { Database } from '../../database/tables.ts';
import { SOLD } from '../../inventory/stock.ts';
import { inLanguage } from '../../language/text.ts';
import { mapOf } from '../../scheme/scheme-answers.ts';
import type { Shop } from '../../shop.ts';
import { BLOCKED } from './block-seats.ts';
import { progressOf } from './change-showing.ts';
import { titleOf } from './list-showings.ts';

type Sale = Awaited<ReturnType<typeof salesOf>>[number];
type Unsold = Awaited<ReturnType<typeof unsoldClaimsOf>>[number];

export async function watchShowing(
  shop: Shop,
  { showingId, lang }: RequestOf<typeof watchShowingCall>,
): Promise<AnswerOf<typeof watchShowingCall>> {
  const catalog = await shop.catalog();
  const showing = knownShowing(catalog, showingId);
  const priced = await pricedHall(shop, showing);
  // Read first: the browser follows changes from the map's version, so it misses none.
  const map = await mapOf(shop, catalog.images, showing, lang);
  const claims = await unsoldClaimsOf(shop.db, showingId, shop.clock());
  const onSeats = claims.filter(({ seat_id }) => seat_id < priced.hall.seats.count);
  const runsOf = (some: readonly Unsold[]) => toRuns(some.map(({ seat_id }) => seat_id));
  return {
    showing: titleOf(showing, lang),
    seated: showing.seated,
    needsEmail: showing.event.subscription !== undefined,
    ticketTypes: (showing.event.ticketTypes ?? []).map(({ name }) => inLanguage(name, lang)),
    map,
    held: runsOf(onSeats.filter(({ held_until }) => held_until !== SOLD)),
    blocked: runsOf(onSeats.filter(({ visitor }) => visitor === BLOCKED.visitor)),
    zones: zonesOf(priced, await salesOf(shop.db, showingId), claims, lang),
    progress: await progressOf(shop.db, showingId),
    cashOwed: showing.cancelled ? await cashOrdersOf(shop.db, showingId) : [],
  };
}

/** Dearest first, then any tier that has lost its price but still has tickets or claims. */
function zonesOf(
  { showing, hall, tiers }: PricedHall,
  sales: readonly Sale[],
  claims: readonly Unsold[],
  lang: Language,
): ZoneFigures[] {
  const zones = new Map<number, ZoneFigures>();
  function zoneOf(tier: number): ZoneFigures {
    const known = zones.get(tier);
    if (known) return known;
    const name = inLanguage(showing.prices.get(tier)?.category ?? hall.zones[tier] ?? '', lang);
    const zone = { tier, name, sold: 0, held: 0, blocked: 0, free: 0, revenue: 0 };
    zones.set(tier, zone);
    return zone;
  }

  for (const tier of showing.prices.keys()) zoneOf(tier);
  for (let place = 0; place < tiers.length; place++) {
    const zone = zones.get(tiers[place]);
    if (zone) zone.free += standingAreaOf(hall, place)?.capacity ?? 1;
  }
  for (const { seat_id, people, revenue } of sales) {
    const zone = zoneOf(tiers[seat_id]);
    zone.sold += people;
    zone.revenue += revenue;
  }
  for (const { seat_id, visitor, held_until, quantity } of claims) {
    const forGood = visitor === BLOCKED.visitor ? 'blocked' : 'sold';
    zoneOf(tiers[seat_id])[held_until === SOLD ? forGood : 'held'] += quantity;
  }
  for (const zone of zones.values()) {
    zone.free = Math.max(0, zone.free - zone.sold - zone.held - zone.blocked);
  }
  return [...zones.values()];
}

const SUM_PAID = sql<Money>`sum(price + fee - discount - bonus)`;

const salesOf = (db: Database, showingId: number) =>
  db
    .selectFrom('tickets')
    .select(({ fn }) => ['seat_id', fn.sum<number>('admits').as('people'), SUM_PAID.as('revenue')])
    .where('showing_id', '=', showingId)
    .where('code', 'is not', null)
    .where('voided_at', 'is', null)
    .groupBy('seat_id')
    .execute();

const cashOrdersOf = (db: Database, showingId: number) =>
  db
    .selectFrom('tickets')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['orders.id as orderId', 'buyer_name as name', SUM_PAID.as('amount')])
    .where('showing_id', '=', showingId)
    .where('channel', '=', 'cash')
    .where('voided_at', 'is', null)
    .groupBy('orders.id')
    .orderBy('orders.id')
    .execute();

/** Holds, blocks and what was sold elsewhere. */
function unsoldClaimsOf(db: Database, showingId: number, now: Instant) {
  const unsoldIn = (table: 'seat_claims' | 'counter_claims') =>
    db
      .selectFrom(table)
      .select(['seat_id', 'visitor', 'held_until'])
      .where('showing_id', '=', showingId)
      .where('held_until', '>', now)
      .where((eb) => eb('held_until', '<', SOLD).or('order_id', 'is', null));
  return unsoldIn('seat_claims')
    .select((eb) => eb.lit<number>(1).as('quantity'))
    .unionAll(unsoldIn('counter_claims').select('quantity'))
    .execute();
}
