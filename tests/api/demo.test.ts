import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { schemeCall } from '../../src/contract/scheme.ts';
import { afishaCall } from '../../src/contract/poster.ts';
import { DAY_MS } from '../../src/server/clock.ts';
import { type DatabaseLocation, openDatabase } from '../../src/server/database/open-database.ts';
import { demoCatalog } from '../../src/server/demo/demo-catalog.ts';
import { startDemo } from '../../src/server/demo/start-demo.ts';
import { test } from '../support/fixtures.ts';
import { START, testHall } from '../support/test-catalog.ts';
import { outcomesOf, Visitor } from '../support/visitor.ts';

const HALL_FILE = 'tests/fixtures/halls/bil24-studio.svg';

function runDemo(location: DatabaseLocation, args: string[], port = '0') {
  const child = spawn(process.execPath, ['--import=tsx', 'src/cli/main.ts', 'demo', ...args], {
    env: {
      ...process.env,
      HOST: '',
      PORT: port,
      DATABASE_URL: 'url' in location ? location.url : '',
      PARTERRE_DATA: 'folder' in location ? location.folder : '',
    },
  });
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const ended = once(child, 'close').then(([code]) => ({ code, errors }));
  onTestFinished(() => {
    child.kill('SIGKILL');
  });

  async function serving() {
    const failed = ended.then(() => Promise.reject(new Error(errors)));
    const [text] = await Promise.race([once(child.stdout, 'data'), failed]);
    return { origin: /http:\S+/.exec(String(text))![0] };
  }
  return { child, ended, serving };
}

test('two processes on one database sell a seat once, and stop cleanly', async ({ location }) => {
  const demos = [0, 1].map(() => runDemo(location, ['--hall', HALL_FILE]));
  const servers = await Promise.all(demos.map((demo) => demo.serving()));
  expect(servers[0].origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);

  const crowd = await Promise.all(
    Array.from({ length: 60 }, (_, i) => Visitor.arrive(servers[i % 2], 'hall')),
  );
  expect(await crowd[1].takenSeats()).toEqual([]);
  const outcomes = await outcomesOf(crowd.map((buyer) => buyer.buy([0])));
  expect(outcomes).toEqual({ ok: 1, 'seat-taken': 59 });
  expect([await crowd[0].takenSeats(), await crowd[1].takenSeats()]).toEqual([[0], [0]]);

  const { port } = new URL(servers[0].origin);
  expect(await runDemo(location, [], port).ended).toEqual({
    code: 1,
    errors: expect.stringContaining(`Port ${port} is in use`),
  });
  expect(await crowd[0].takenSeats()).toEqual([0]);

  demos[0].child.kill('SIGTERM');
  demos[1].child.kill('SIGINT');
  expect(await Promise.all(demos.map(({ ended }) => ended))).toMatchObject([
    { code: 0 },
    { code: 0 },
  ]);
}, 180_000);

test('a file that is no hall is refused by name', async ({ location, folder }) => {
  const file = join(folder, 'notes.svg');
  await writeFile(file, '<svg xmlns="http://www.w3.org/2000/svg"/>');
  const { code, errors } = await runDemo(location, ['--hall', file]).ended;
  expect(code).toBe(1);
  expect(errors).toMatch(/^error: Cannot import .*notes\.svg: .+\n$/);
});

test('restarted a month on with another hall, it has new dates and the old orders', async ({
  location,
}) => {
  const db = await openDatabase(location);
  const start = (now: number, backdrop: string) =>
    startDemo({
      db,
      clock: () => now,
      host: '127.0.0.1',
      port: 0,
      env: {},
      logTo: process.stderr,
      ownHall: testHall(backdrop),
    });

  let demo = await start(START, '<g id="first"/>');
  try {
    const order = await (await Visitor.arrive(demo, 'hall')).buy([0]);
    await demo.stop();
    demo = await start(START + 31 * DAY_MS, '<g id="second"/>');

    const visitor = await Visitor.arrive(demo, 'hall');
    expect(await visitor.view(order.hash)).toEqual(order);
    expect(await visitor.takenSeats()).toEqual([]);
    const backdrop = await fetch(demo.origin + (await visitor.map()).svg);
    expect(await backdrop.text()).toContain('second');

    const { action, calendar } = await visitor.call(afishaCall, { lang: 'en' });
    const keys = action.map(({ hash_id }) => hash_id);
    expect(keys).toEqual(expect.arrayContaining(['hall', 'theatre', 'arena', 'stadium', 'museum']));
    expect(calendar.filter(({ eventday }) => !/0[45]\.2030$/.test(eventday))).toEqual([]);
    const stadium = await visitor.call(schemeCall, { hash: 'stadium' });
    expect(stadium.calendar).toHaveLength(1);
    expect(stadium.calendar[0].quant).toBeGreaterThan(40_000);
    expect(stadium.calendar[0].quant).toBeLessThan(70_000);
  } finally {
    await demo.stop();
    await db.destroy();
  }
}, 180_000);

test('the demo’s page names each of its thirty events, and each has its own picture', async () => {
  const { events, images } = demoCatalog(START);
  const page = await readFile('docs/demo.md', 'utf8');
  expect(events.length).toBeGreaterThanOrEqual(30);
  expect(events.map(({ key }) => key).filter((key) => !page.includes(`/${key}\``))).toEqual([]);
  const pictures = events.map(({ image }) => images![image as string].body.toString());
  expect(new Set(pictures).size).toBe(events.length);
}, 60_000);
