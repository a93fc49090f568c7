import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { buildHall } from '../../scheme-engine/model/index.ts';
import { MINUTE_MS } from '../../src/server/clock.ts';
import { toJson } from '../../src/server/database/columns.ts';
import type { Database, Transaction } from '../../src/server/database/tables.ts';
import { transact } from '../../src/server/database/transaction.ts';
import { catchUpSearch } from '../../src/server/staff/search/search-index.ts';
import { type BenchShop, openBenchShop } from './bench-shop.ts';

const ROWS = 40;
const SEATS_IN_ROW = 50;
const ORDERS_PER_SHOWING = (ROWS * SEATS_IN_ROW) / 2;
const ORDERS_PER_STATEMENT = 500;
const PRICE = 100_000;
const FIRST_SALE = Date.parse('2024-01-01');

// So few that every name is a common one, which is the hard case for a search.
const NAMES = 'Иван Пётр Алексей Семён Олег Нұрлан Әли Li José Daniel'.split(' ');
const SURNAMES = 'Иванов Смирнов Кузнецов Попов Соловьёв Ким Ахметов Wang García Smith'.split(' ');

const keyOf = (text: string): string => createHash('md5').update(text).digest('hex');

/** An index into the shop's showings, which sell out one after another. */
export const showingOfOrder = (id: number): number => Math.floor((id - 1) / ORDERS_PER_SHOWING);

export interface PastOrder {
  readonly id: number;
  readonly hash: string;
  readonly name: string;
  readonly phone: string;
  readonly email: string;
  readonly codes: readonly string[];
}

export const pastOrder = (id: number): PastOrder => ({
  id,
  hash: keyOf(`order ${id}`),
  name: `${NAMES[id % 10]} ${SURNAMES[Math.floor(id / 10) % 10]}`,
  phone: `+7916${String((id * 7919) % 1e7).padStart(7, '0')}`,
  email: `${keyOf(`buyer ${id}`).slice(0, 10)}@example.org`,
  codes: [0, 1].map((i) => keyOf(`ticket ${id} ${i}`).toUpperCase()),
});

/** Writes paid orders of two seats straight into an empty database, then indexes them as a shop does. */
export async function fillWithPastSales(
  db: Database,
  tickets: number,
): Promise<BenchShop & { orders: number }> {
  const orders = tickets / 2;
  const rows = Array.from({ length: ROWS }, (_, y) => ({
    label: `${y + 1}`,
    seats: Array.from({ length: SEATS_IN_ROW }, (_, x) => ({
      x: 3 * x,
      y: 3 * y,
      label: `${x + 1}`,
      zone: 'A',
    })),
  }));
  const hall = buildHall({
    backdrop: '',
    seatRadius: 1,
    sectors: [{ name: 'Stalls', rows }],
    standing: [],
  });
  const shop = await openBenchShop(
    db,
    hall,
    Array.from({ length: showingOfOrder(orders) + 1 }, () => []),
  );
  for (let first = 1; first <= orders; first += ORDERS_PER_STATEMENT) {
    const some = Array.from({ length: ORDERS_PER_STATEMENT }, (_, i) => pastOrder(first + i));
    await transact(db, (trx) => store(trx, some, shop.showingIds[showingOfOrder(first)]));
  }
  await catchUpSearch(db, Date.now());
  // PostgreSQL would do this by itself over the years that these sales stand for.
  await sql`analyze`.execute(db);
  return { ...shop, orders };
}

async function store(
  trx: Transaction,
  orders: readonly PastOrder[],
  showingId: number,
): Promise<void> {
  const timeOf = (id: number): number => FIRST_SALE + id * MINUTE_MS;
  const currency = 'RUB';
  await trx
    .insertInto('orders')
    .values(
      orders.map(({ id, hash, name, phone, email }) => ({
        hash,
        state: 'paid',
        visitor: hash,
        fingerprint: hash,
        language: 'en',
        buyer_name: name,
        buyer_phone: phone,
        buyer_email: email,
        channel: 'online',
        awaits_names: 0,
        consents: toJson([]),
        card: 'bank',
        total: 2 * PRICE,
        currency,
        created_at: timeOf(id),
        expires_at: timeOf(id),
        paid_at: timeOf(id),
      })),
    )
    .execute();
  const tickets = orders.flatMap(({ id, codes }) =>
    codes.map((code, i) => {
      const seat_id = 2 * ((id - 1) % ORDERS_PER_SHOWING) + i;
      const [row, seat] = [
        Math.floor(seat_id / SEATS_IN_ROW) + 1,
        (seat_id % SEATS_IN_ROW) + 1,
      ].map(String);
      const labels = toJson({ sector: 'Stalls', row, seat, marks: 0, category: 'A', type: '' });
      const place = { showing_id: showingId, seat_id, ticket_type: 0, admits: 1, labels };
      return { ...place, order_id: id, price: PRICE, fee: 0, code, hash: keyOf(code) };
    }),
  );
  await trx.insertInto('tickets').values(tickets).execute();
  await trx
    .insertInto('payments')
    .values(
      orders.map(({ id, hash }) => ({
        order_id: id,
        state: 'succeeded',
        provider_id: 1,
        idempotency_key: hash,
        amount: 2 * PRICE,
        currency,
        bank_id: hash,
        created_at: timeOf(id),
        taken_at: timeOf(id),
      })),
    )
    .execute();
  await trx
    .insertInto('audit')
    .values(
      orders.map(({ id }) => ({
        at: timeOf(id),
        subject: 'orders',
        subject_id: id,
        move: 'pay',
        state: 'paid',
      })),
    )
    .execute();
}
