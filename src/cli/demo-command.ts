import type { Hall } from '../../scheme-engine/model/index.ts';
import { startDemo } from '../server/demo/start-demo.ts';
import { managerLink } from '../server/staff/access/members.ts';
import { readHallFile } from './read-hall-file.ts';
import { runShop } from './run-shop.ts';

const DEMO_MANAGER = 'manager@example.org';
/** A drawing does not say how many its standing areas take. */
const DEMO_CAPACITY = 100;

export async function runDemo({ hall: file }: { hall?: string }): Promise<void> {
  const imported = file === undefined ? undefined : await readHallFile(file);
  for (const { message } of imported?.problems ?? []) console.warn(`${file}: ${message}`);

  await runShop(
    (options) =>
      startDemo({
        ...options,
        logTo: process.stderr,
        ownHall: imported && withCapacities(imported.hall),
      }),
    async ({ origin, shop }) => {
      const link = await managerLink(shop.db, { email: DEMO_MANAGER }, shop.clock());
      console.log(`The Parterre demo is at ${origin}`);
      if (imported) console.log(`Your hall is on sale at ${origin}/scheme/hall`);
      console.log(`Staff pages: ${origin}${link}`);
    },
  );
}

const withCapacities = (hall: Hall): Hall => ({
  ...hall,
  standing: hall.standing.map((area) => ({ ...area, capacity: area.capacity || DEMO_CAPACITY })),
});
