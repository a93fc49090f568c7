import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { setupCall } from '../../src/contract/setup.ts';
import { runCommand, startCommand } from '../support/command.ts';
import { test } from '../support/fixtures.ts';
import { Visitor } from '../support/visitor.ts';

const APPLY = ['catalog', 'apply', 'shop.yaml'];
const PUBLIC = { PUBLIC_URL: 'https://tickets.example.org' };
const failure = (text: string) => ({ code: 1, output: expect.stringContaining(text) });
const success = (text: string) => ({ code: 0, output: expect.stringContaining(text) });

async function edit(folder: string, from: string, to: string) {
  const file = join(folder, 'shop.yaml');
  await writeFile(file, (await readFile(file, 'utf8')).replace(from, to));
}

test('from init to a running shop, which takes changes and a backup and stops cleanly', async ({
  folder,
}) => {
  const run = (args: string[], env = {}) => runCommand(folder, args, env);
  expect(await run(['init'])).toEqual(success('shop.yaml'));
  expect(await run(['init'])).toEqual(failure('exists already'));
  expect(await run(['backup', 'copy'])).toEqual(failure('There is no shop'));
  expect(await run([...APPLY, '--dry-run'])).toEqual(success('+ event play, 2 showings'));
  expect(await run(['serve'], PUBLIC)).toEqual(failure('has no catalog'));
  expect(await run(APPLY)).toEqual(success('Applied.'));
  expect(await run(['serve'])).toEqual(failure('Set PUBLIC_URL'));
  expect(await run(['demo'])).toEqual(failure('a real shop’s'));

  const server = startCommand(folder, ['serve'], PUBLIC);
  try {
    const origin = await server.origin();
    expect(await (await fetch(`${origin}/api/health`)).json()).toEqual({ status: 'ok' });
    const buyer = await Visitor.arrive({ origin });
    expect((await buyer.call(setupCall, {})).demo).toBe(false);
    const hash = await buyer.order([0]);
    expect(await buyer.view(hash)).toMatchObject({ demsumma: 262_500, payments: [] });
    await expect(
      buyer.call({ ...setupCall, method: 'POST' }, { hash }, '/api/order/pay/1'),
    ).rejects.toThrow('no-bank');

    await edit(folder, 'price: 2500', 'price: "3 000,50"');
    expect(await run(APPLY)).toEqual(success('~ event play, 2 showings'));
    expect((await buyer.map()).price_list[0].price).toBe(300_050);
    expect(await run(['backup', 'copy'])).toEqual(success('backed up'));
    expect(await run(['restore', 'copy'], { PARTERRE_DATA: 'other' })).toEqual(success('restored'));
    expect(await run(APPLY, { PARTERRE_DATA: 'other' })).toEqual(success('Nothing to change.'));
  } finally {
    await server.stop();
  }
  const { code, output } = await server.ended;
  const lines = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).msg);
  expect([code, lines.at(-1)]).toEqual([0, 'Stopped']);
});

test('the demo’s database cannot pass for a real shop’s', async ({ folder }) => {
  const demo = startCommand(folder, ['demo']);
  await demo.origin().finally(() => demo.stop());
  expect(await runCommand(folder, ['serve'], PUBLIC)).toEqual(failure('the demo’s'));
});
