import Papa from 'papaparse';
import type { Language } from '../../../contract/languages.ts';
import type { Money } from '../../../contract/money.ts';
import type { Catalog } from '../../catalog/catalog.ts';
import { plainWhen } from '../../catalog/venue-time.ts';
import { MINUTE_MS } from '../../clock.ts';
import { inLanguage } from '../../language/text.ts';
import { shopTimeOf } from '../shop-time.ts';
import { labelsIn } from '../door-tickets.ts';
import type { Movement } from './movements.ts';

/** The same in every language, since programs read them. */
const COLUMNS = `time kind order ticket channel received refunded currency price fee discount bonus
  extras event showing sector row seat type name phone email bank_id refund_state reason
  referral`.split(/\s+/);

/** Without it, Excel takes the file for its own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Also after what a spreadsheet may take for a separator, as a Russian one does a semicolon. */
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

const text = (value?: string | null): string => value?.replaceAll(FORMULA_START, "$1'") ?? '';
const sum = (amount?: Money): string => (amount === undefined ? '' : (amount / 100).toFixed(2));

export async function* salesCsv(
  pages: AsyncIterable<Movement[]>,
  catalog: Catalog,
  lang: Language,
): AsyncGenerator<Buffer> {
  // Writing a time in a zone costs more than the rest of a row, and rows come in order of time.
  let latest = { minute: NaN, time: '' };

  function rowOf(one: Movement): unknown[] {
    const minute = Math.floor(one.at / MINUTE_MS);
    if (minute !== latest.minute) latest = { minute, time: shopTimeOf(catalog, one.at) };
    const showing = catalog.showings.get(one.showing_id ?? -1);
    const place = one.labels === undefined ? undefined : labelsIn({ labels: one.labels }, lang);
    return [
      latest.time,
      one.kind,
      one.order_id,
      one.ticket_id,
      one.channel,
      sum(one.received),
      sum(one.refunded),
      one.currency,
      ...[one.price, one.fee, one.discount, one.bonus, one.extras].map(sum),
      ...[
        showing && inLanguage(showing.event.title, lang),
        showing && plainWhen(showing),
        place?.sector,
        place?.row,
        place?.seat,
        place?.kind,
        one.buyer_name,
        one.buyer_phone,
        one.buyer_email,
        one.bank_id,
        one.refund_state,
        one.reason,
        one.referral,
      ].map(text),
    ];
  }

  yield Buffer.from(`${BYTE_ORDER_MARK}${COLUMNS.join()}\r\n`);
  for await (const page of pages) yield Buffer.from(`${Papa.unparse(page.map(rowOf))}\r\n`);
}
