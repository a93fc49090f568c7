import { tickedIn } from '../../contract/buyer-consents.ts';
import { BUYER_MAX_LENGTH, readBuyer, tidyWords } from '../../contract/buyer.ts';
import type { RequestOf } from '../../contract/call.ts';
import type { createOrderCall, createSchemeOrderCall } from '../../contract/create-order.ts';
import { lineFromWire } from '../cart/line-from-wire.ts';
import type { Catalog, Showing } from '../catalog/catalog.ts';
import type { Line } from '../inventory/selection.ts';
import type { OrderRequest } from '../orders/order-request.ts';
import { Refusal } from '../refusal.ts';
import type { Visitor } from '../visitors/visitor.ts';

type SchemeOrder = RequestOf<typeof createSchemeOrderCall>;
type DataOrder = RequestOf<typeof createOrderCall>;
type DataLine = DataOrder['data'][number];

export function schemeOrderFromWire(
  catalog: Catalog,
  wire: SchemeOrder,
  who: Visitor,
): OrderRequest {
  const showing = catalog.showings.get(wire.calendarId);
  if (showing?.event.id !== wire.action_id) throw new Refusal('not-found');
  const lines = wire.tickets.map((ticket) => lineFromWire(showing.id, ticket));
  return orderFromWire(catalog, wire, lines, who);
}

export function dataOrderFromWire(catalog: Catalog, wire: DataOrder, who: Visitor): OrderRequest {
  const lines = wire.data.map((line) => lineOf(showingOf(catalog, line), line));
  const sums = wire.data.flatMap(({ sum }) => sum ?? []);
  const sumOfLines = sums.length === lines.length ? sums.reduce((a, b) => a + b) : undefined;
  return orderFromWire(catalog, { ...wire, demsumma: wire.demsumma ?? sumOfLines }, lines, who);
}

function showingOf({ events }: Catalog, { actionId, day, time, calendarId }: DataLine): Showing {
  const event = [...events.values()].find(({ id }) => id === actionId);
  const named = (event?.showings ?? []).filter(
    (each) => each.day === day && each.time === time && each.id === (calendarId ?? each.id),
  );
  const showing = named.find(({ listed, cancelled }) => listed && !cancelled) ?? named[0];
  if (!showing) throw new Refusal('not-found');
  return showing;
}

function lineOf(showing: Showing, { seatId, zoneId, categoryId, quantity, hall }: DataLine): Line {
  const place = showing.seated ? seatId : (zoneId ?? seatId);
  if (typeof place !== 'number') throw new Refusal('bad-request', { field: 'data' });
  const ticket = { seat_id: place, clientcategory_id: categoryId ?? undefined, quantity, hall };
  return lineFromWire(showing.id, ticket);
}

function orderFromWire(
  { shop: { asksName, asksPhone, phoneInput } }: Catalog,
  wire: SchemeOrder | DataOrder,
  lines: readonly Line[],
  { visitor, address }: Visitor,
): OrderRequest {
  const youthCard = wire.usepushkarta === 1;
  const client = wire.crmClient ?? {};
  // An account's name may be longer than an order's, and the buyer has no field to shorten it in.
  const accountName = (client.CRMFAN_FIO ?? '').slice(0, BUYER_MAX_LENGTH.fio);
  const fio = asksName === false && !youthCard ? wire.fio || accountName : wire.fio;
  const { buyer, problems } = readBuyer(
    { ...wire, fio },
    { asksName, asksPhone, phoneInput, youthCard },
  );
  const [field] = Object.keys(problems);
  if (field) throw new Refusal('invalid-buyer', { field });
  return {
    visitor,
    address,
    language: wire.lang,
    lines,
    buyer,
    carNumber: tidyWords(wire.carNumber ?? '') || undefined,
    consents: tickedIn(wire.checkboxList),
    card: youthCard ? 'youth' : 'bank',
    customer: {
      id: client.CRMFAN_ID?.toString(),
      hash_id: client.CRMFAN_HASH_ID ?? undefined,
      card_code: client.CRMFAN_CARD_CODE ?? undefined,
    },
    referral: tidyWords(client.REFERRAL ?? '') || undefined,
    subscriptionId: client.subscritId ?? undefined,
    totalSeen: wire.demsumma,
  };
}
