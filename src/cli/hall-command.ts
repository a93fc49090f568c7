import { Command } from 'commander';

export function hallCommand(): Command {
  return new Command('hall').description('work with hall plans');
}
