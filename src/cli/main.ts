#!/usr/bin/env node
import { program } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { SettingError } from '../server/settings.ts';
import { CommandError } from './command-error.ts';
import { hallCommand } from './hall-command.ts';
import { staffCommand } from './staff-command.ts';

const ENVIRONMENT = `
Environment (docs/settings.md lists every setting):
  PORT           the port, or 0 for any free one (default: 3000)
  HOST           the address to listen on (default: 127.0.0.1)
  PARTERRE_DATA  the folder of the SQLite database (default: ./data)
  DATABASE_URL   a PostgreSQL database to use instead
  PUBLIC_URL     the address that buyers use; serve needs it`;

program
  .name('parterre')
  .description('A ticket shop built around a fast seat map.')
  .version(packageJson.version)
  .addHelpText('afterAll', ENVIRONMENT);

// Each command is loaded on demand, so that help does not wait for the server's modules.
program
  .command('demo')
  .description('serve a demo shop whose bank moves no real money')
  .option('--hall <file>', 'also put this hall plan on sale, at /scheme/hall')
  .action(async (options) => (await import('./demo-command.ts')).runDemo(options));

program
  .command('init [folder]')
  .description('write a small shop to start from')
  .action(async (folder) => (await import('./init-command.ts')).runInit(folder));

program
  .command('catalog')
  .description('change what the shop sells')
  .command('apply <file>')
  .description('make the shop sell what a YAML file describes, all or nothing')
  .option('--dry-run', 'check the file and show what would change')
  .action(async (file, options) => (await import('./catalog-command.ts')).runApply(file, options));

program
  .command('serve')
  .description('serve the shop')
  .action(async () => (await import('./serve-command.ts')).runServe());

program
  .command('backup <file>')
  .description('copy the whole shop into a new file, even during a sale')
  .action(async (file) => (await import('./data-commands.ts')).runBackup(file));

program
  .command('restore <file>')
  .description('fill an empty database from a backup')
  .action(async (file) => (await import('./data-commands.ts')).runRestore(file));

program
  .command('migrate')
  .description('move a stopped shop from SQLite to PostgreSQL')
  .requiredOption('--to <url>', 'an empty PostgreSQL database')
  .action(async (options) => (await import('./data-commands.ts')).runMigrate(options));

program.addCommand(hallCommand());
program.addCommand(staffCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommandError || error instanceof SettingError)) throw error;
  program.error(`error: ${error.message}`);
}
