import { missingConsents, tickedIn } from '../../contract/buyer-consents.ts';
import type { RequestOf } from '../../contract/call.ts';
import { checkHolder, type TicketHolder, tidyHolder } from '../../contract/nominal-visitor.ts';
import type { confirmNominalCall } from '../../contract/nominal.ts';
import { fromJson, toJson } from '../database/columns.ts';
import type { Row } from '../database/tables.ts';
import { completeIfFree } from '../orders/complete-order.ts';
import { type LockedOrder, withLockedOrder } from '../orders/locked-order.ts';
import { awaitsPayment, orderByHash, ticketsOf } from '../orders/order.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { choicesFor, namedAmong } from './holder-choices.ts';
import { fullNameOf, visitorNamesOf } from './visitor-names.ts';

type Request = RequestOf<typeof confirmNominalCall>;
type HolderRow = Row<'ticket_holders'>;

/** Gives every named ticket of an order its visitor, which lets the order be paid. */
export async function confirmNames(shop: Shop, request: Request): Promise<string> {
  const { id, hash } = await orderByHash(shop.db, request.hash);
  await withLockedOrder(shop, id, async (locked) => {
    const { trx, now, catalog, order } = locked;
    const holders = await holdersIn(request, locked);
    const ticketIds = holders.map(({ ticket_id }) => ticket_id);

    if (!awaitsPayment(order, now)) {
      // A free order is complete as soon as it has its names, and the answer may have been lost.
      const names = await visitorNamesOf(trx, ticketIds);
      const isRepeat = holders.every(
        (holder) => names.get(holder.ticket_id) === fullNameOf(holder),
      );
      if (order.state === 'paid' && isRepeat) return;
      throw new Refusal('order-not-changeable');
    }
    const ticked = tickedIn(request.checkboxList);
    if (missingConsents(catalog.shop.consents, ticked).length > 0) {
      throw new Refusal('consent-missing');
    }

    await trx.deleteFrom('ticket_holders').where('ticket_id', 'in', ticketIds).execute();
    await trx.insertInto('ticket_holders').values(holders).execute();
    const consents = toJson([...new Set([...fromJson(order.consents), ...ticked])]);
    const change = { awaits_names: 0, consents } as const;
    await trx.updateTable('orders').set(change).where('id', '=', id).execute();
    await completeIfFree({ ...locked, order: { ...order, ...change } });
  });
  return hash;
}

async function holdersIn(request: Request, locked: LockedOrder): Promise<HolderRow[]> {
  const { trx, now, catalog, order } = locked;
  const named = namedAmong(catalog, await ticketsOf(trx, order.id));
  const choices = choicesFor(catalog, order, named, request.lang, now);
  if (request.id.length !== named.length) throw new Refusal('invalid-names', { field: 'id' });

  return named.map(({ ticket, showing, needs }) => {
    const i = request.id.indexOf(ticket.id);
    if (i < 0) throw new Refusal('invalid-names', { field: 'id' });
    const holder = tidyHolder(holderFromWire(request, i), needs, choices);
    const [field] = Object.keys(checkHolder(holder, needs, choices));
    if (field) throw new Refusal('invalid-names', { field: `${i}.${field}` });
    return {
      ticket_id: ticket.id,
      surname: holder.surname,
      name: holder.name,
      middle_name: holder.middleName,
      age: holder.age ? Number(holder.age) : null,
      birth_date: holder.birthDate || null,
      document_type: holder.documentType,
      document_number: holder.documentNumber || null,
      country: holder.country,
      region_id: holder.region,
      needed_until: showing.startsAt,
    };
  });
}

const holderFromWire = (wire: Request, i: number): TicketHolder => ({
  surname: wire.surname[i] ?? '',
  name: wire.name[i] ?? '',
  middleName: wire.middleName[i] ?? '',
  age: String(wire.age[i] ?? ''),
  birthDate: wire.date[i] ?? '',
  country: wire.countryId[i] ?? null,
  region: wire.regionId[i] ?? null,
  documentType: wire.docTypeId[i] ?? null,
  documentNumber: wire.docNum[i] ?? '',
});
