import { openDatabase } from '../../src/server/database/open-database.ts';
import { keepRunning } from '../../src/server/running-shop.ts';
import { createSandboxServer } from '../../src/server/sandbox-bank/sandbox-server.ts';
import type { ServerJob } from './processes.ts';

const { location, env = {} }: ServerJob = JSON.parse(process.argv[2]);
const db = await openDatabase(location);
const server = await createSandboxServer({
  db,
  env: { ...env, TRUST_PROXY: '127.0.0.1' },
  clock: Date.now,
  logTo: { write() {} },
});
await server.app.listen({ host: '127.0.0.1', port: 0, backlog: 4096 });
process.on('disconnect', () => process.exit());
process.send!(keepRunning(server).origin);
