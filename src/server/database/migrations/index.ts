import type { Migration } from 'kysely';
import { firstTables } from './0001-first-tables/index.ts';
import type { Spelling } from './spelling.ts';

/** A released migration never changes. Each has a stored shop in tests/fixtures/databases. */
export const migrationsIn = (spelling: Spelling): Record<string, Migration> => ({
  '0001-first-tables': firstTables(spelling),
});
