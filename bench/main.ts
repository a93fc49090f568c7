import { readdir, writeFile } from 'node:fs/promises';
import { program } from 'commander';
import type { Findings, Part } from './part.ts';

const all = (await readdir(new URL('parts', import.meta.url))).map((file) =>
  file.replace(/\.ts$/, ''),
);
const { runs, hall, json } = program
  .name('npm run bench --')
  .argument('[parts...]', `which of ${all.join(', ')} to run`)
  .option('--runs <count>', 'how many runs to take the median of', Number, 5)
  .option('--hall <file>', 'a plan to measure')
  .option('--json <file>', 'also write the figures there')
  .parse()
  .opts<{ runs: number; hall?: string; json?: string }>();

const report: Record<string, Findings> = {};
for (const name of program.args.length > 0 ? program.args : all) {
  const { measure }: { measure: Part } = await import(`./parts/${name}.ts`);
  report[name] = await measure({ runs, hallFile: hall, progress: console.log });
  for (const { title, rows } of report[name].tables) {
    console.log(title);
    console.table(rows);
  }
  for (const { target, measured, met } of report[name].verdicts) {
    console.log(`${met ? 'met   ' : 'MISSED'}  ${target}: ${measured}`);
    if (!met) process.exitCode = 1;
  }
}
if (json) await writeFile(json, `${JSON.stringify(report, null, 2)}\n`);
