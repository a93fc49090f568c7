import { type Expression, expressionBuilder, sql, type SqlBool } from 'kysely';
import { fold } from '../../../contract/fold.ts';
import { MAX_FOUND } from '../../../contract/staff/orders.ts';
import type { Database, Tables } from '../../database/tables.ts';
import type { Shop } from '../../shop.ts';
import { catchUpSearch } from './search-index.ts';
import { orderNumberIn, phoneTerm, wordsOf } from './terms.ts';

/** One order can match a beginning under several terms. */
const MAX_TERMS_READ = 4 * MAX_FOUND;

/** Has a sign that no name's term has. Without one, the search by words covers addresses too. */
const EMAIL_START = /^[^#].*[^\p{L}\d ]/u;

/** No UTF-8 text has this byte, so it sorts after every continuation. */
const PAST_ALL = Buffer.of(0xff);

/**
 * The ids of up to `MAX_FOUND` orders: by number, ticket code, name, phone or e-mail. Whole words
 * come before beginnings, and newer before older. The cost does not grow with the shop.
 */
export async function findOrders({ db, clock }: Shop, query: string): Promise<number[]> {
  await catchUpSearch(db, clock());
  const number = orderNumberIn(query);
  const phone = phoneTerm(query);
  const words = query.includes('@') ? [] : wordsOf(query);
  const ticket = await db
    .selectFrom('tickets')
    .select('order_id')
    .where('code', '=', query.toUpperCase())
    .executeTakeFirst();
  const ids = [
    number ?? [],
    ticket?.order_id ?? [],
    phone ? await withTerm(db, phone) : [],
    words.length > 0 ? await withTerm(db, ...phrasesOf(words)) : [],
    EMAIL_START.test(query) ? await withTerm(db, fold(query)) : [],
  ];
  return [...new Set(ids.flat())].slice(0, MAX_FOUND);
}

/** As above, by number or name, among one showing's issued tickets. The cost follows its size. */
export async function findOrdersOfShowing(
  { db, clock }: Shop,
  showingId: number,
  query: string,
): Promise<number[]> {
  const number = orderNumberIn(query);
  if (number !== undefined) return [number];
  const words = wordsOf(query);
  if (words.length === 0) return [];
  await catchUpSearch(db, clock());
  // Phrases first, or an Ivan Ivanov would be lost among all the Ivanovs.
  const exact = await ofShowing(db, showingId, phrasesOf(words));
  return exact.length > 0 || words.length === 1 ? exact : ofShowing(db, showingId, words);
}

/** The first two words are one term. */
const phrasesOf = (words: readonly string[]): [string, ...string[]] => [
  words.slice(0, 2).join(' '),
  ...words.slice(2),
];

async function ofShowing(
  db: Database,
  showingId: number,
  starts: readonly string[],
): Promise<number[]> {
  const rows = await db
    .selectFrom('tickets as found')
    .select('order_id')
    .distinct()
    .where('showing_id', '=', showingId)
    .where((eb) => eb.and([eb('code', 'is not', null), ...starts.map(foundHasTerm)]))
    .limit(MAX_FOUND)
    .execute();
  return rows.map(({ order_id }) => order_id);
}

async function withTerm(db: Database, start: string, ...others: string[]): Promise<number[]> {
  const rows = await db
    .selectFrom('search_terms as found')
    .select('order_id')
    .where((eb) => eb.and([termBegins(start), ...others.map(foundHasTerm)]))
    .orderBy('term')
    .orderBy('order_id', 'desc')
    .limit(MAX_TERMS_READ)
    .execute();
  return rows.map(({ order_id }) => order_id);
}

/**
 * Looks through the order's own few terms. Given `exists` or a range, PostgreSQL may go through
 * every order that has the term instead.
 */
function foundHasTerm(start: string): Expression<SqlBool> {
  const bytes = Buffer.from(start);
  const eb = expressionBuilder<Tables>();
  const match = eb
    .selectFrom('search_terms as own')
    .select('own.order_id')
    .where('own.order_id', '=', sql.ref<number>('found.order_id'))
    .where(sql<SqlBool>`substr(own.term, 1, ${sql.lit(bytes.length)}) = ${bytes}`)
    .limit(1);
  return eb(match, 'is not', null);
}

function termBegins(start: string): Expression<SqlBool> {
  const first = Buffer.from(start);
  return sql`found.term >= ${first} and found.term < ${Buffer.concat([first, PAST_ALL])}`;
}
