import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { type Hall, type Scheme, toScheme } from '../../../scheme-engine/model/index.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { toJson } from '../database/columns.ts';
import { transact } from '../database/transaction.ts';
import type { Text } from '../language/text.ts';

export interface NamedHall {
  readonly hall: Hall;
  /** Translations of the plan's names for its sectors and standing areas. */
  readonly names?: Readonly<Record<string, Text>>;
}

/** The small parts of a hall. The large ones are its files. */
export type HallLayout = Pick<Scheme, 'sectors' | 'seat_stand'> & Pick<NamedHall, 'names'>;

export const BACKDROP_FILE = 'backdrop.svg';
export const SEATS_FILE = 'seats.bin';

/** Past this, Brotli's best takes seconds to save a few per cent. */
const MAX_BYTES_FOR_BEST_BROTLI = 128 * 1024;

export const hashOfHall = (hall: NamedHall): string => serialise(hall).hash;

export interface PreparedHall {
  readonly hash: string;
  /** Safe to repeat. */
  store(trx: Transaction): Promise<void>;
}

/** Does the slow part of storing a hall, which is compressing it, ahead of the transaction. */
export async function prepareHall(db: Database, hall: NamedHall): Promise<PreparedHall> {
  const { hash, layout, backdrop, seats } = serialise(hall);
  if (await db.selectFrom('halls').select('hash').where('hash', '=', hash).executeTakeFirst()) {
    return { hash, store: async () => {} };
  }
  const files = await Promise.all([
    compressed(hash, BACKDROP_FILE, backdrop),
    compressed(hash, SEATS_FILE, seats),
  ]);
  return {
    hash,
    async store(trx) {
      const isNew = await trx
        .insertInto('halls')
        .values({ hash, layout })
        .onConflict((conflict) => conflict.doNothing())
        .returning('hash')
        .executeTakeFirst();
      if (isNew) await trx.insertInto('hall_files').values(files).execute();
    },
  };
}

/** Stores a hall under the hash of its content, which it returns. Safe to repeat. */
export async function publishHall(db: Database, hall: NamedHall): Promise<string> {
  const prepared = await prepareHall(db, hall);
  await transact(db, (trx) => prepared.store(trx));
  return prepared.hash;
}

function serialise({ hall, names }: NamedHall) {
  const { svg, seat_numbers, sectors, seat_stand } = toScheme(hall);
  const layout = toJson<HallLayout>({ sectors, seat_stand, names });
  const hash = createHash('sha256').update(layout).update(svg).update(seat_numbers).digest('hex');
  return {
    hash: hash.slice(0, 32),
    layout,
    backdrop: Buffer.from(svg),
    seats: Buffer.from(seat_numbers),
  };
}

async function compressed(hash: string, name: string, identity: Buffer) {
  const quality = identity.length > MAX_BYTES_FOR_BEST_BROTLI ? 9 : constants.BROTLI_MAX_QUALITY;
  const [br, gzipped] = await Promise.all([
    promisify(brotliCompress)(identity, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
    promisify(gzip)(identity),
  ]);
  return { hall_hash: hash, name, identity, br, gzip: gzipped };
}
