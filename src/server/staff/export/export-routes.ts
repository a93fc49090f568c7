import { ReadableStream } from 'node:stream/web';
import { tz } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { parseISO } from 'date-fns/parseISO';
import type { RequestOf } from '../../../contract/call.ts';
import { exportCall, exportFileCall } from '../../../contract/staff/office.ts';
import type { Catalog } from '../../catalog/catalog.ts';
import { MINUTE_MS } from '../../clock.ts';
import { transact } from '../../database/transaction.ts';
import type { Route } from '../../http/route.ts';
import { randomKey } from '../../random-key.ts';
import { Refusal } from '../../refusal.ts';
import type { Shop } from '../../shop.ts';
import type { StaffRoute } from '../access/staff-route.ts';
import { shopTimeZone } from '../shop-time.ts';
import { record } from '../staff-log.ts';
import { movementsIn, type Period } from './movements.ts';
import { salesCsv } from './sales-csv.ts';

const KEY_LIFE_MS = MINUTE_MS;

/** The log's entry is itself the permit for the download, so no file leaves without one. */
export function exportRoutes(route: StaffRoute, openRoute: Route, shop: Shop): void {
  route(exportCall, async ({ from, to }, actor) => {
    periodOf(await shop.catalog(), from, to);
    const key = randomKey();
    const details = { request_key: key, note: `${from}/${to}` };
    await transact(shop.db, (trx) => record(trx, actor, 'export', details));
    return { key };
  });
  openRoute(exportFileCall, (request) => download(shop, request));
}

async function download(
  shop: Shop,
  { key, lang }: RequestOf<typeof exportFileCall>,
): Promise<Response> {
  const permit = await shop.db
    .selectFrom('staff_log')
    .innerJoin('staff', 'staff.id', 'member_id')
    .select('note')
    .where('request_key', '=', key)
    .where('action', '=', 'export')
    .where('at', '>', shop.clock() - KEY_LIFE_MS)
    .where('revoked_at', 'is', null)
    .executeTakeFirst();
  if (!permit) throw new Refusal('link-expired');
  const [from, to] = permit.note.split('/');
  const catalog = await shop.catalog();
  const csv = salesCsv(movementsIn(shop.db, periodOf(catalog, from, to)), catalog, lang);
  return new Response(ReadableStream.from(csv) as BodyInit, {
    headers: {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="sales-${from}-${to}.csv"`,
    },
  });
}

function periodOf(catalog: Catalog, from: string, to: string): Period {
  const [first, last] = [from, to].map((day) => parseISO(day, { in: tz(shopTimeZone(catalog)) }));
  const period = { start: first.getTime(), end: addDays(last, 1).getTime() };
  if (!(period.start < period.end)) throw new Refusal('bad-request', { field: 'to' });
  return period;
}
