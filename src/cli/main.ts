#!/usr/bin/env node
import { program } from 'commander';
import { SettingError } from '../server/settings.ts';
import { CommandError } from './command-error.ts';
import { hallCommand } from './hall-command.ts';
import { staffCommand } from './staff-command.ts';

program.name('parterre').description('A ticket shop built around a fast seat map.');

program
  .command('demo')
  .description('serve a demo shop whose bank moves no real money')
  .option('--hall <file>', 'also put this hall plan on sale, at /scheme/hall')
  .addHelpText(
    'after',
    `
Environment:
  PORT           the port, or 0 for any free one (default: 3000)
  HOST           the address to listen on (default: 127.0.0.1)
  PARTERRE_DATA  the folder of the SQLite database (default: ./data)
  DATABASE_URL   a PostgreSQL database to use instead`,
  )
  // Loaded on demand, so that help does not wait for the server's modules.
  .action(async (options) => (await import('./demo-command.ts')).runDemo(options));

program.addCommand(hallCommand());
program.addCommand(staffCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommandError || error instanceof SettingError)) throw error;
  program.error(`error: ${error.message}`);
}
