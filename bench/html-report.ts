import escape from 'escape-html';
import { priceColours } from '../src/contract/price-colours.ts';
import type { Findings, Plot } from './part.ts';
import { type Cells, cellsOf, type Report } from './report.ts';

const [WIDTH, HEIGHT, MARGIN] = [860, 220, 44];
const FRAME_MS = 1000 / 60;

const STYLE = `
  body { font: 15px/1.5 system-ui; max-width: ${WIDTH}px; margin: 2rem auto; padding: 0 1rem; color: #222 }
  table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums }
  caption, figcaption { text-align: left; font-weight: 600; white-space: nowrap }
  th, td { padding: 0.2rem 0.7rem; border-bottom: 1px solid #ddd; text-align: right }
  th:first-child { text-align: left; padding-left: 0; font-weight: 400 }
  figure { margin: 1.5rem 0 } svg { width: 100%; font-size: 11px } ul { padding: 0; list-style: none }
  .met b { color: #1a6b44 } .missed b { color: #b3261e }`;

export function htmlReport({ machine, runs, parts }: Report, saved?: Report): string {
  const sections = Object.entries(parts).map(([name, findings]) =>
    section(name, findings, saved?.parts[name]),
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Parterre benchmark</title>
<style>${STYLE}</style><h1>Parterre benchmark</h1><p>${escape(machine)}. Medians of ${runs}.</p>
${sections.join('\n')}</html>\n`;
}

function section(
  name: string,
  { tables, verdicts, plots = [] }: Findings,
  saved?: Findings,
): string {
  const items = verdicts.map(({ met, target, measured }) => {
    const word = met ? 'met' : 'missed';
    return `<li class="${word}"><b>${word}</b> ${escape(target)}: <b>${escape(measured)}</b></li>`;
  });
  return [
    `<h2>${escape(name)}</h2><ul>${items.join('')}</ul>`,
    ...tables.map((each) => table(each.title, cellsOf(each, saved))),
    ...plots.map(plot),
  ].join('\n');
}

function table(title: string, cells: Cells): string {
  const columns = [...new Set(Object.values(cells).flatMap((row) => Object.keys(row)))];
  const line = (tag: string, head: string, values: readonly unknown[]): string =>
    `<tr><th>${escape(head)}</th>${values.map((value) => `<${tag}>${escape(String(value))}</${tag}>`).join('')}</tr>`;
  const rows = Object.entries(cells).map(([name, row]) =>
    line(
      'td',
      name,
      columns.map((column) => row[column] ?? ''),
    ),
  );
  return `<table><caption>${escape(title)}</caption>${line('th', '', columns)}${rows.join('')}</table>`;
}

/** Frame lengths on a doubling scale, where each line above the first is frames dropped. */
function plot({ title, series }: Plot): string {
  const lines = Object.entries(series);
  const colours = priceColours(lines.length);
  const longest = lines
    .flatMap(([, frames]) => frames)
    .reduce((a, b) => Math.max(a, b), 2 * FRAME_MS);
  const doublings = Math.ceil(Math.log2(longest / FRAME_MS));
  const yOf = (ms: number): string =>
    (HEIGHT - 20 - ((HEIGHT - 30) * Math.max(-0.1, Math.log2(ms / FRAME_MS))) / doublings).toFixed(
      1,
    );
  const grid = Array.from({ length: doublings + 1 }, (_, i) => FRAME_MS * 2 ** i).map(
    (ms) =>
      `<path d="M${MARGIN} ${yOf(ms)}H${WIDTH}" stroke="#ddd"/><text y="${yOf(ms)}" dy="4">${Math.round(ms)} ms</text>`,
  );
  const paths = lines.map(([, frames], i) => {
    const step = (WIDTH - MARGIN) / Math.max(1, frames.length - 1);
    const points = frames.map((ms, frame) => `${(MARGIN + frame * step).toFixed(1)},${yOf(ms)}`);
    return `<polyline points="${points.join(' ')}" fill="none" stroke="${colours[i]}" stroke-width="1.5"/>`;
  });
  const key = lines.map(
    ([name], i) => `<span style="color:${colours[i]}">■</span> ${escape(name)}`,
  );
  return `<figure><figcaption>${escape(title)}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}">${grid.join('')}${paths.join('')}</svg>${key.join(' &nbsp; ')}</figure>`;
}
