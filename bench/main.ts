import { readdir, readFile, writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { InvalidArgumentError, program } from 'commander';
import { htmlReport } from './html-report.ts';
import type { Part } from './part.ts';
import { cellsOf, type Report, verdictLine } from './report.ts';

interface Options {
  runs: number;
  hall?: string;
  json?: string;
  html: string;
  compare?: string;
}

const parts = (await readdir(new URL('parts', import.meta.url))).map((file) =>
  file.replace(/\.ts$/, ''),
);
const options = program
  .name('npm run bench --')
  .description('Times Parterre beside its peers and baselines, and checks the targets.')
  .argument('[parts...]', `which to run, or all: ${parts.join(', ')}`)
  .option('--runs <count>', 'how many runs to take the median of', count, 5)
  .option('--hall <file>', 'a plan for the map and import parts to measure')
  .option('--json <file>', 'also write the figures there')
  .option('--html <file>', 'where to write the report', 'bench-report.html')
  .option('--compare <file>', 'show each figure’s change from a run saved with --json')
  .parse()
  .opts<Options>();
const unknown = program.args.find((name) => !parts.includes(name));
if (unknown) program.error(`error: there is no part "${unknown}". There are ${parts.join(', ')}.`);

const saved: Report | undefined = options.compare
  ? JSON.parse(await readFile(options.compare, 'utf8'))
  : undefined;
const machine = `${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}`;
const report: Report = { machine, runs: options.runs, parts: {} };
console.log(`${machine}; medians of ${options.runs}`);

for (const name of program.args.length > 0 ? program.args : parts) {
  console.log(`\n== ${name}`);
  const { measure }: { measure: Part } = await import(`./parts/${name}.ts`);
  const progress = (step: string): void => console.log(`   ${step}`);
  // One part's failure must not cost the figures of the others.
  const findings = await measure({ runs: options.runs, hallFile: options.hall, progress }).catch(
    (error: unknown) => {
      console.error(error);
      return {
        tables: [],
        verdicts: [{ target: `${name} runs`, measured: String(error), met: false }],
      };
    },
  );
  report.parts[name] = findings;
  for (const table of findings.tables) {
    console.log(table.title);
    console.table(cellsOf(table, saved?.parts[name]));
  }
  for (const verdict of findings.verdicts) console.log(verdictLine(verdict));
  if (options.json) await writeFile(options.json, `${JSON.stringify(report)}\n`);
  await writeFile(options.html, htmlReport(report, saved));
}

const verdicts = Object.values(report.parts).flatMap((findings) => findings.verdicts);
const missed = verdicts.filter(({ met }) => !met);
console.log(
  `\n${verdicts.length - missed.length} of ${verdicts.length} targets met. The report is ${options.html}.`,
);
for (const verdict of missed) console.log(verdictLine(verdict));
if (missed.length > 0) process.exitCode = 1;

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Expected a whole number above 0.');
  return Number(text);
}
