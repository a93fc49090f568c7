import type { ServerResponse } from 'node:http';
import Fastify from 'fastify';
import { type Kysely, sql } from 'kysely';
import { openDatabase } from '../../src/server/database/open-database.ts';
import { transact } from '../../src/server/database/transaction.ts';
import { randomKey } from '../../src/server/random-key.ts';
import type { ServerJob } from './processes.ts';

// The baseline: Fastify and the shop's own database settings, with none of its checks.
const { location }: ServerJob = JSON.parse(process.argv[2]);
const db: Kysely<any> = await openDatabase(location);
await sql`create table if not exists bare_orders (hash text primary key, buyer text)`.execute(db);
await sql`create table if not exists bare_seats (
  showing integer, seat integer, hash text, primary key (showing, seat))`.execute(db);

interface OrderBody {
  readonly calendarId: number;
  readonly fio: string;
  readonly tickets: readonly { seat_id: number }[];
}

const app = Fastify({ bodyLimit: 1e8 });
app.post<{ Body: OrderBody }>('/api/order/create-scheme', ({ body }) =>
  transact(db, async (trx) => {
    const hash = randomKey();
    const seats = body.tickets.map(({ seat_id }) => ({
      showing: body.calendarId,
      seat: seat_id,
      hash,
    }));
    await trx.insertInto('bare_orders').values({ hash, buyer: body.fio }).execute();
    await trx.insertInto('bare_seats').values(seats).execute();
    return { errorCode: '0', errorText: '', hash };
  }),
);

let bytes = Buffer.alloc(0);
app.post<{ Body: { base64: string } }>('/bytes', async ({ body }) => {
  bytes = Buffer.from(body.base64, 'base64');
  return {};
});
app.get('/bytes', async () => bytes);

const streams = new Set<ServerResponse>();
app.get('/stream', (_, reply) => {
  reply.hijack().raw.writeHead(200, { 'content-type': 'text/event-stream' }).write(':\n\n');
  streams.add(reply.raw.on('close', () => streams.delete(reply.raw)));
});
app.post<{ Body: { text: string } }>('/broadcast', async ({ body }) => {
  const message = Buffer.from(body.text);
  for (const stream of streams) stream.write(message);
  return {};
});

process.on('disconnect', () => process.exit());
process.send!(await app.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }));
