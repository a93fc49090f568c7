import { Command } from 'commander';
import { Refusal } from '../server/refusal.ts';
import { originIn, withoutBlanks } from '../server/settings.ts';
import { CommandError } from './command-error.ts';
import { readSettings } from './settings.ts';

export function staffCommand(): Command {
  const staff = new Command('staff').description('manage who can sign in to the staff pages');
  staff
    .command('invite')
    .description('make someone a manager, and print a link that signs them in once')
    .argument('<email>', 'their e-mail address')
    .option('--name <name>', 'their name in the audit log')
    .addHelpText('after', '\nThe link begins with PUBLIC_URL, and works for three days.')
    .action(printManagerLink);
  return staff;
}

async function printManagerLink(email: string, { name }: { name?: string }): Promise<void> {
  const { PUBLIC_URL } = withoutBlanks(process.env);
  if (!PUBLIC_URL) throw new CommandError("Set PUBLIC_URL to the shop's address first.");
  const origin = originIn('PUBLIC_URL', PUBLIC_URL);
  // Loaded on demand, so that help does not wait for the server's modules.
  const { withDatabase } = await import('./with-database.ts');
  const { managerLink } = await import('../server/staff/access/members.ts');
  try {
    const path = await withDatabase(readSettings(process.env), (db) =>
      managerLink(db, { email, name }, Date.now()),
    );
    console.log(origin + path);
  } catch (error) {
    throw error instanceof Refusal ? new CommandError(`"${email}" is no e-mail address.`) : error;
  }
}
