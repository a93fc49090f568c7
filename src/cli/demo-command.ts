import { startDemo } from '../server/demo/start-demo.ts';
import { managerLink } from '../server/staff/access/members.ts';
import { readHallFile } from './read-hall-file.ts';
import { runShop } from './run-shop.ts';

const DEMO_MANAGER = 'manager@example.org';

export async function runDemo({ hall: file }: { hall?: string }): Promise<void> {
  const imported = file === undefined ? undefined : await readHallFile(file);
  for (const { message } of imported?.problems ?? []) console.warn(`${file}: ${message}`);

  await runShop(
    (options) => startDemo({ ...options, logTo: process.stderr, ownHall: imported?.hall }),
    async ({ origin, shop }) => {
      const link = await managerLink(shop.db, { email: DEMO_MANAGER }, shop.clock());
      console.log(`The Parterre demo is at ${origin}`);
      if (imported) console.log(`Your hall is on sale at ${origin}/scheme/hall`);
      console.log(`Staff pages: ${origin}${link}`);
    },
  );
}
