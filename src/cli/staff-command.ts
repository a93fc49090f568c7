import { Command } from 'commander';

export function staffCommand(): Command {
  return new Command('staff').description('manage who can sign in to the staff pages');
}
