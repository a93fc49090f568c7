import { expect } from 'vitest';
import { toHallFile } from '../../scheme-engine/import/index.ts';
import { buildHall, draftOf } from '../../scheme-engine/model/index.ts';
import { publishHallCall } from '../../src/contract/staff/office.ts';
import { publishedHall } from '../../src/server/staff/published-halls.ts';
import { test } from '../support/fixtures.ts';
import { Member } from '../support/staff.ts';
import { testHall } from '../support/test-catalog.ts';

test('a published hall gets a version when it changes, and a faulty one is refused', async ({
  shop,
}) => {
  const manager = await Member.manager(shop);
  const publish = (file: Uint8Array | string) =>
    manager.call(publishHallCall, { name: 'main', file: Buffer.from(file).toString() });
  const svg = (inner: string) => `<svg xmlns="http://www.w3.org/2000/svg">${inner}</svg>`;
  const first = toHallFile(testHall(svg('<rect width="1" height="1"/>')));
  expect([await publish(first), await publish(first)]).toEqual([{ version: 1 }, { version: 1 }]);
  const scripted = testHall(svg('<circle r="9" onclick="alert(1)"/><script>alert(1)</script>'));
  expect(await publish(toHallFile(scripted))).toEqual({ version: 2 });

  const draft = draftOf(testHall());
  const twice = buildHall({ ...draft, sectors: [draft.sectors[0], draft.sectors[0]] });
  for (const file of [toHallFile(twice), '{"format":', '']) {
    await expect(publish(file)).rejects.toThrow('hall-not-ready');
  }
  const latest = (await publishedHall(shop.db, 'main'))!;
  expect([
    latest.seats.count,
    latest.backdrop.includes('circle'),
    latest.backdrop.includes('alert'),
  ]).toEqual([210, true, false]);
  expect(await publishedHall(shop.db, 'other')).toBeUndefined();
});

test('the server is free for buyers while a large hall is being read', async ({ shop }) => {
  const manager = await Member.manager(shop);
  const seats = Array.from(
    { length: 100_000 },
    (_, i) => `Stand ${i % 50},${Math.floor((i % 2000) / 50) + 1},${Math.floor(i / 2000) + 1}`,
  );
  const file = ['sector,row,seat', ...seats].join('\n');
  const before = performance.eventLoopUtilization();
  await manager.call(publishHallCall, { name: 'arena', file });
  expect(performance.eventLoopUtilization(before).utilization).toBeLessThan(0.4);
  expect((await publishedHall(shop.db, 'arena'))!.seats.count).toBe(100_000);
});
