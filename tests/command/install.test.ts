import { execFile } from 'node:child_process';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { startCommand } from '../support/command.ts';
import { test } from '../support/fixtures.ts';
import { Visitor } from '../support/visitor.ts';

const ROOT = join(import.meta.dirname, '../..');
const TIMEOUT_MS = 20 * 60_000;

/** Without the settings of the npm that runs these tests, other than where packages come from. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|nodedir|cache)$)/.test(name),
  ),
);
const run = (cwd: string, ...[command, ...args]: string[]) =>
  promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 });

const USE_OF_ENGINE = `import { bestSeats, type Hall, importHall, SeatMap } from 'parterre/scheme-engine';
const hall: Hall = importHall(new TextEncoder().encode('row,seat\\n1,1\\n1,2\\n'), 'two.csv').hall;
// @ts-expect-error: the types are real, not any.
const wrong: string = hall.seats.count;
console.log(wrong, bestSeats(hall, { count: 2, isFree: () => true })?.length, typeof SeatMap);
`;

const SOURCES: Record<string, (folder: string) => Promise<string>> = {
  async 'npm pack'(folder) {
    await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
    return join(
      folder,
      (await readdir(folder)).find((name) => name.endsWith('.tgz'))!,
    );
  },
  'a git URL': async () => `git+file://${ROOT}`,
};

// Each downloads and builds for minutes, so they run in CI and when asked for with CI=1.
test.for(Object.keys(SOURCES))(
  'installed from %s, the demo sells a seat and the engine imports with its types',
  { timeout: TIMEOUT_MS, skip: !process.env.CI },
  async (source, { folder }) => {
    const app = join(folder, 'app');
    await mkdir(app);
    await writeFile(join(app, 'package.json'), '{ "type": "module" }');
    await run(app, 'npm', 'install', '--no-audit', await SOURCES[source](folder), '@types/react');

    const demo = startCommand(app, ['demo'], {}, join(app, 'node_modules/.bin/parterre'));
    try {
      const origin = await demo.origin();
      expect(await (await fetch(`${origin}/scheme/stadium`)).text()).toContain('/assets/');
      const buyer = await Visitor.arrive({ origin }, 'stadium');
      const taken = new Set(await buyer.takenSeats());
      const seat = Array.from({ length: 100_000 }, (_, id) => id).find((id) => !taken.has(id))!;
      expect((await buyer.buy([seat])).main[0].ticketcode).toBeTruthy();
    } finally {
      await demo.stop();
    }

    await writeFile(join(app, 'use.ts'), USE_OF_ENGINE);
    await run(
      app,
      join(ROOT, 'node_modules/.bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--skipLibCheck',
      'use.ts',
    );
    expect((await run(app, process.execPath, 'use.js')).stdout).toBe('2 1 function\n');
  },
);
