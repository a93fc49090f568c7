import type { Language } from '../../../contract/languages.ts';
import type { Verdict } from '../../../contract/staff/door.ts';
import { knownShowing, type Showing } from '../../catalog/catalog.ts';
import { turnOfPerformance } from '../../catalog/performances.ts';
import type { Database, Transaction } from '../../database/tables.ts';
import { transact } from '../../database/transaction.ts';
import type { Ticket } from '../../orders/order.ts';
import type { Shop } from '../../shop.ts';
import { type Actor, record, recordedAs } from '../staff-log.ts';
import { doorTicketsOf } from '../door-tickets.ts';

type Presented = { readonly code: string } | { readonly ticketId: number };

interface Entrance {
  readonly key: string;
  readonly showingId: number;
  readonly lang: Language;
}

/** Lets a ticket in, or says why not. A repeat of the request that let it in says so again. */
export async function admit(
  shop: Shop,
  actor: Actor,
  { key, showingId, lang }: Entrance,
  presented: Presented,
): Promise<Verdict> {
  const catalog = await shop.catalog();
  const showing = knownShowing(catalog, showingId);
  const { verdict, ticket } = await transact(shop.db, async (trx) => {
    const locked = await lockTicket(trx, presented);
    if (!locked) return { verdict: 'unknown' as const };
    return { verdict: await decide(trx, actor, key, showing, locked), ticket: locked };
  });
  if (!ticket) return { verdict, ticket: null, usedBy: null };

  const asNow =
    verdict === 'admitted' ? { ...ticket, used_at: ticket.used_at ?? actor.now } : ticket;
  const [described] = await doorTicketsOf(shop.db, catalog, [asNow], lang);
  const usedBy = verdict === 'used' ? await whoAdmitted(shop.db, ticket) : null;
  return { verdict, ticket: described, usedBy };
}

/** A write that changes nothing, but makes another door, or a refund, wait. */
function lockTicket(trx: Transaction, presented: Presented): Promise<Ticket | undefined> {
  return trx
    .updateTable('tickets')
    .set((eb) => ({ used_at: eb.ref('used_at') }))
    .where((eb) =>
      'code' in presented
        ? eb('code', '=', presented.code.toUpperCase())
        : eb('id', '=', presented.ticketId).and('code', 'is not', null),
    )
    .returningAll()
    .executeTakeFirst();
}

async function decide(
  trx: Transaction,
  actor: Actor,
  key: string,
  showing: Showing,
  { id, order_id, showing_id, used_at, voided_at }: Ticket,
): Promise<Verdict['verdict']> {
  if (showing_id !== showing.id) return 'elsewhere';
  if (showing.cancelled) return 'cancelled';
  if (voided_at !== null) return 'refunded';
  const request_key = `${key}/${id}`;
  if (used_at !== null && (await recordedAs(trx, request_key))) return 'admitted';
  if (used_at !== null && used_at >= turnOfPerformance(showing, actor.now)) return 'used';
  await trx.updateTable('tickets').set({ used_at: actor.now }).where('id', '=', id).execute();
  await record(trx, actor, 'admit', { request_key, order_id, ticket_id: id, showing_id });
  return 'admitted';
}

async function whoAdmitted(db: Database, { id, order_id }: Ticket): Promise<string | null> {
  const member = await db
    .selectFrom('staff_log')
    .innerJoin('staff', 'staff.id', 'member_id')
    .select('name')
    .where('order_id', '=', order_id)
    .where('ticket_id', '=', id)
    .orderBy('staff_log.id', 'desc')
    .executeTakeFirst();
  return member?.name ?? null;
}
