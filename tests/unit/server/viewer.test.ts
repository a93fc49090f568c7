import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MAX_UNSENT_BYTES, send } from '../../../src/server/live/viewer.ts';

test('a viewer that reads nothing is dropped before it holds much memory', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = get(`http://127.0.0.1:${(server.address() as any).port}`, (answer) =>
    answer.pause(),
  );
  client.on('error', () => {});
  const [, stream] = await once(server, 'request');

  const message = Buffer.alloc(50_000);
  let most = 0;
  for (let i = 0; i < 2000 && !stream.destroyed; i++) {
    send({ stream, version: 0, revision: '' }, message);
    most = Math.max(most, stream.writableLength);
    await tick();
  }
  client.destroy();
  server.close();
  expect(stream.destroyed).toBe(true);
  expect(most).toBeLessThan(MAX_UNSENT_BYTES + 2 * message.length);
});
