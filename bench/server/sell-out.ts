import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { SeatId } from '../../scheme-engine/model/index.ts';
import { addressOf, type AnswerOf } from '../../src/contract/call.ts';
import { createSchemeOrderCall } from '../../src/contract/create-order.ts';
import { ERROR_CODES, type ErrorAnswer } from '../../src/contract/errors.ts';
import { orderViewCall } from '../../src/contract/order.ts';
import { mapCall } from '../../src/contract/scheme.ts';
import { isTaken } from '../../src/contract/taken-seats.ts';
import { openDatabase } from '../../src/server/database/open-database.ts';
import type { Database } from '../../src/server/database/tables.ts';
import { stadium } from '../../src/server/demo/halls/index.ts';
import { EVENT, openBenchShop } from './bench-shop.ts';
import { Client, jsonOf } from './client.ts';
import { payInSandbox } from './pay.ts';
import { startServer, withEmptyDatabase } from './processes.ts';

const BUYERS = 24;
const MAX_TRIES = 200;

export interface Books {
  readonly seats: number;
  readonly tickets: number;
  readonly seatsWithTickets: number;
  readonly ticketMoney: number;
  readonly bankMoney: number;
}

export interface SellOut extends Books {
  readonly seconds: number;
  /** Orders refused because another buyer was quicker. */
  readonly racesLost: number;
  /** Requests repeated because a server or the database was down. */
  readonly retries: number;
}

/**
 * Sells a hall out through two servers on PostgreSQL. A third of the way, the database crashes and
 * recovers; half way, one server is killed. Buyers repeat whatever went unanswered.
 */
export function sellOut(seatCount: number, progress: (step: string) => void): Promise<SellOut> {
  return withEmptyDatabase('PostgreSQL', async (location, crashDatabase) => {
    const { hall } = stadium(seatCount);
    const db = await openDatabase(location);
    const shop = await openBenchShop(db, hall, [[]]);
    const [showingId] = shop.showingIds;
    const servers = await Promise.all([0, 1].map(() => startServer('shop', { location })));
    const clients = servers.map(({ origin }) => new Client(origin));
    const faults = [
      { at: seatCount / 3, name: 'the database crashes', cause: async () => crashDatabase() },
      {
        at: seatCount / 2,
        name: 'a server is killed',
        cause: () => servers[0].stop().then(() => clients.shift()),
      },
    ];
    const tally = { sold: 0, racesLost: 0, retries: 0 };
    let turn = 0;

    async function insist<Result>(attempt: (client: Client) => Promise<Result>): Promise<Result> {
      for (let tries = 1; ; tries++) {
        try {
          return await attempt(clients[turn++ % clients.length]);
        } catch (error) {
          if (tries === MAX_TRIES) throw error;
          tally.retries++;
          await sleep(100);
        }
      }
    }

    /** Everyone wants the first free seats, or ones a little behind them. */
    async function choose(client: Client): Promise<SeatId[]> {
      const path = addressOf(mapCall, { hash: EVENT, calendar_id: showingId, lang: 'en' });
      const taken = Buffer.from(
        jsonOf<AnswerOf<typeof mapCall>>(await client.get(path)).taken,
        'base64',
      );
      const free: SeatId[] = [];
      for (let seat = 0; seat < seatCount && free.length < 1000; seat++)
        if (!isTaken(taken, seat)) free.push(seat);
      const first = (turn * 37) % Math.max(1, free.length - 10);
      return free.slice(first, first + 6 + (turn % 9));
    }

    async function buy(seats: SeatId[], token = shop.newToken()): Promise<void> {
      const hash = await insist(async (client) => {
        const reply = await client.post(
          createSchemeOrderCall.path,
          shop.orderOf(showingId, seats),
          token,
        );
        const { errorCode }: ErrorAnswer = JSON.parse(reply.body.toString());
        return errorCode === ERROR_CODES['seat-taken']
          ? null
          : jsonOf<{ hash: string }>(reply).hash;
      });
      if (!hash) {
        tally.racesLost++;
        return;
      }
      let hasTried = false;
      await insist(async (client) => {
        const view =
          hasTried &&
          jsonOf<AnswerOf<typeof orderViewCall>>(
            await client.post(orderViewCall.path, { hash }, token),
          );
        hasTried = true;
        if (!view || !view.printingAllowed) await payInSandbox(client, hash, token);
      });
      tally.sold += seats.length;
      if (tally.sold < faults[0]?.at || faults.length === 0) return;
      const { name, cause } = faults.shift()!;
      progress(`${tally.sold} sold: ${name}`);
      await cause();
    }

    const start = performance.now();
    try {
      const buyer = async (): Promise<void> => {
        for (let seats; (seats = await insist(choose)).length > 0;) await buy(seats);
      };
      await Promise.all(Array.from({ length: BUYERS }, buyer));
      const seconds = (performance.now() - start) / 1000;
      return {
        ...(await settledBooks(db, seatCount)),
        seconds,
        racesLost: tally.racesLost,
        retries: tally.retries,
      };
    } finally {
      await Promise.all([
        ...clients.map((c) => c.close()),
        ...servers.map((s) => s.stop()),
        db.destroy(),
      ]);
    }
  });
}

/** A callback lost in a crash is made up for by the shop's own checks, within a minute or two. */
async function settledBooks(db: Database, seats: number): Promise<Books> {
  const pending = db
    .selectFrom('payments')
    .select('id')
    .where('state', '=', 'pending')
    .where('bank_id', 'is not', null);
  for (let waited = 0; waited < 150 && (await pending.executeTakeFirst()); waited++)
    await sleep(1000);
  const { rows } = await sql<Omit<Books, 'seats'>>`
    select count(*) as tickets, count(distinct seat_id) as "seatsWithTickets",
      sum(price + fee) as "ticketMoney",
      (select sum(amount - refunded) from sandbox_charges where state = 'paid') as "bankMoney"
    from tickets where code is not null and voided_at is null`.execute(db);
  return { seats, ...rows[0] };
}
