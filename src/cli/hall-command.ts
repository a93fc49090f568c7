import { Command } from 'commander';

export function hallCommand(): Command {
  const hall = new Command('hall').description('work with hall plans');
  hall
    .command('inspect')
    .description('show what an import finds in a plan, and what blocks its publishing')
    .argument('<file>', 'an SVG drawing, a pretix or seats.io plan, or a CSV, XLSX or JSON list')
    .option('--mapping <file>', 'the decisions saved from /preview, or one of the proposals')
    .option('--json', 'print every seat, proposal and problem as JSON')
    // Loaded on demand, so that help does not wait for the importers.
    .action(async (file, options) => (await import('./hall-inspect.ts')).inspect(file, options));
  return hall;
}
