import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CommandError } from './command-error.ts';
import { starterCatalog, starterHall } from './starter-shop.ts';

export async function runInit(folder = '.'): Promise<void> {
  const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const files = {
    [join(folder, 'shop.yaml')]: starterCatalog(Date.now(), timeZone),
    [join(folder, 'hall.csv')]: starterHall(),
  };
  const [catalog, hall] = Object.keys(files);
  const taken = [catalog, hall].find((file) => existsSync(file));
  if (taken) throw new CommandError(`${taken} exists already, and was left as it is.`);
  await mkdir(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) await writeFile(file, text);
  console.log(`Wrote ${catalog} and ${hall}. Describe your season there, then:

  export PUBLIC_URL=http://127.0.0.1:3000
  parterre catalog apply ${catalog}
  parterre staff invite you@example.org
  parterre serve`);
}
