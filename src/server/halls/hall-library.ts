import { type Hall, parseScheme } from '../../../scheme-engine/model/index.ts';
import { type Database, type Row } from '../database/tables.ts';
import { fromJson } from '../database/columns.ts';
import type { Text } from '../language/text.ts';
import { Refusal } from '../refusal.ts';
import { BACKDROP_FILE, type HallLayout, SEATS_FILE } from './publish-hall.ts';

export interface PublishedHall {
  readonly hall: Hall;
  readonly layout: HallLayout;
  readonly files: ReadonlyMap<string, Row<'hall_files'>>;
  /** A sector's or standing area's name, with its translations if it has any. */
  readonly nameOf: (name: string) => Text;
}

export type HallLibrary = (hash: string) => Promise<PublishedHall>;

/** A published hall never changes, so each is read once. */
export function openHallLibrary(db: Database): HallLibrary {
  const halls = new Map<string, Promise<PublishedHall>>();
  return (hash) => {
    let hall = halls.get(hash);
    if (!hall) {
      hall = readHall(db, hash);
      halls.set(hash, hall);
      hall.catch(() => halls.delete(hash));
    }
    return hall;
  };
}

export async function readHall(db: Database, hash: string): Promise<PublishedHall> {
  const row = await db.selectFrom('halls').selectAll().where('hash', '=', hash).executeTakeFirst();
  if (!row) throw new Refusal('not-found');
  const layout = fromJson<HallLayout>(row.layout);
  const rows = await db
    .selectFrom('hall_files')
    .selectAll()
    .where('hall_hash', '=', hash)
    .execute();
  const files = new Map(rows.map((file) => [file.name, file]));
  const hall = parseScheme({
    ...layout,
    svg: files.get(BACKDROP_FILE)!.identity.toString(),
    seat_numbers: files.get(SEATS_FILE)!.identity,
  });
  const names = new Map(Object.entries(layout.names ?? {}));
  return { hall, layout, files, nameOf: (name) => names.get(name) ?? name };
}
