import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { runBackup, runRestore } from '../../../src/cli/data-commands.ts';
import { readHallFile } from '../../../src/cli/read-hall-file.ts';
import { readSettings } from '../../../src/cli/settings.ts';

test.for([{}, { PORT: '', HOST: '', PARTERRE_DATA: '', DATABASE_URL: '' }])(
  'with %j the shop is on loopback, in ./data',
  (env) => {
    const database = { folder: resolve('data') };
    expect(readSettings(env)).toEqual({ host: '127.0.0.1', port: 3000, database });
  },
);

test.for(['http', '-1', '65536', '80.5'])('PORT=%s is refused', (PORT) => {
  expect(() => readSettings({ PORT })).toThrow('PORT must be a number');
});

test('an address of another database is refused without repeating its password', () => {
  expect(() => readSettings({ DATABASE_URL: 'mysql://shop:secret@db/shop' })).toThrow(
    /^DATABASE_URL must begin with postgres:(?!.*secret)/,
  );
});

test('a hall file that is missing, or a folder, is named', async () => {
  await expect(readHallFile('no-such.svg')).rejects.toThrow('There is no file no-such.svg.');
  await expect(readHallFile('tests')).rejects.toThrow('Cannot read tests');
});

test('a backup that is missing, or its folder, is named', async () => {
  await expect(runRestore('no-such.db')).rejects.toThrow('There is no file no-such.db.');
  await expect(runRestore('tests')).rejects.toThrow('There is no file tests.');
  await expect(runBackup('no-such/shop.db')).rejects.toThrow('There is no folder no-such.');
});
