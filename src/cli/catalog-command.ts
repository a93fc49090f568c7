import { dirname } from 'node:path';
import { applyCatalog } from '../server/catalog/apply-catalog.ts';
import { CatalogError } from '../server/catalog/catalog-error.ts';
import { describeChanges } from '../server/catalog/changes.ts';
import { claimDatabase } from '../server/database/purpose.ts';
import { readCatalogFile } from './catalog-file.ts';
import { describeCatalog } from './catalog-sources.ts';
import { CommandError } from './command-error.ts';
import { readSettings } from './settings.ts';
import { withDatabase } from './with-database.ts';

export async function runApply(file: string, { dryRun }: { dryRun?: boolean }): Promise<void> {
  const source = await readCatalogFile(file);
  const changes = await withDatabase(readSettings(process.env), async (db) => {
    const catalog = await describeCatalog(db, source.content, dirname(file));
    if (!dryRun) await claimDatabase(db, 'shop', 'demo');
    return applyCatalog(db, catalog, Date.now(), { dryRun });
  }).catch((error: unknown) => {
    if (!(error instanceof CatalogError)) throw error;
    const mistakes = error.mistakes.map((mistake) => source.describe(mistake));
    throw new CommandError(['nothing was applied.', ...mistakes].join('\n'));
  });

  for (const line of describeChanges(changes)) console.log(line);
  if (changes.length === 0) console.log('Nothing to change.');
  else console.log(dryRun ? 'Dry run: nothing was applied.' : 'Applied.');
}
