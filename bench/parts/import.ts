import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { SaxesParser } from 'saxes';
import { importHall } from '../../scheme-engine/import/index.ts';
import { stadium } from '../../src/server/demo/halls/index.ts';
import { DRAWINGS } from '../import/drawings.ts';
import { atMost, median, type Part, type Table } from '../part.ts';

const LARGE = 100_000;
const SMALL = LARGE / 10;

/** Importing a stadium, against decoding the same file and parsing its XML to no purpose. */
export const measure: Part = async ({ runs, hallFile, progress }) => {
  const [small, large] = [SMALL, LARGE].map((count) => stadium(count).hall);
  const rows: Record<string, Record<string, number>> = {};
  const verdicts = Object.entries(DRAWINGS).flatMap(([name, draw]) => {
    progress(`importing ${name}`);
    const [few, many] = [small, large].map((hall) => new TextEncoder().encode(draw(hall)));
    const [parsed, imported, importedFew] = timed(runs, [
      () => new SaxesParser().write(new TextDecoder().decode(many)).close(),
      () => importExactly(many, LARGE),
      () => importExactly(few, SMALL),
    ]);
    rows[name] = { 'XML alone': parsed, '100,000 seats': imported, '10,000 seats': importedFew };
    return [
      atMost(`${name}, 100,000 seats: import against parsing the XML`, imported / parsed, 3),
      atMost(`${name}: import of 100,000 seats against 10,000`, imported / importedFew, 12),
    ];
  });

  const given: Table[] = [];
  if (hallFile) {
    const file = await readFile(hallFile);
    const [imported] = timed(runs, [() => importHall(file, hallFile)]);
    given.push({
      title: 'Importing the given plan, milliseconds',
      rows: { [basename(hallFile)]: { import: imported } },
    });
  }

  progress('importing a million points');
  const points = [LARGE, 10 * LARGE].map((count) => {
    const { x, y } = stadium(count).hall.seats;
    const file = new TextEncoder().encode(
      JSON.stringify(Array.from(x, (at, id) => ({ x: at, y: y[id] }))),
    );
    return () => importExactly(file, count);
  });
  const [tenth, million] = timed(Math.min(runs, 3), points);
  return {
    tables: [
      { title: 'Importing an SVG, milliseconds', rows },
      {
        title: 'Importing points, milliseconds',
        rows: { JSON: { '100,000': tenth, '1,000,000': million } },
      },
      ...given,
    ],
    verdicts: [
      ...verdicts,
      atMost('Import of 1,000,000 points against 100,000', million / tenth, 12),
    ],
  };
};

function importExactly(file: Uint8Array, count: number): void {
  const found = importHall(file, 'stadium').hall.seats.count;
  if (found !== count) throw new Error(`The import found ${found} seats of ${count}.`);
}

/** Medians, after one round to warm up. The jobs take turns, so that noise falls on all alike. */
function timed(runs: number, jobs: readonly (() => unknown)[]): number[] {
  const rounds = Array.from({ length: runs + 1 }, () =>
    jobs.map((job) => {
      const start = performance.now();
      job();
      return performance.now() - start;
    }),
  );
  return jobs.map((_, i) => median(rounds.slice(1).map((round) => round[i])));
}
