import { readFileSync } from 'node:fs';
import { importHall } from '../../../scheme-engine/import/index.ts';
import { type Hall, HallError } from '../../../scheme-engine/model/index.ts';
import { gapBetween, rowsOf, seatIds, seatIndex } from '../demo-halls/measures.ts';

/** In seat radii. */
const AISLE = 5;

export const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/halls/${name}`, import.meta.url), 'utf8');

export const importText = (text: string) => importHall(new TextEncoder().encode(text), 'plan');

export const importJson = (json: unknown) => importText(JSON.stringify(json));

export function refusalOf(file: string | Uint8Array) {
  try {
    importHall(typeof file === 'string' ? new TextEncoder().encode(file) : file, 'plan');
  } catch (error) {
    if (error instanceof HallError) return `${error.code} ${error.message}`;
    throw error;
  }
  return 'accepted';
}

export const seat = (label: string | number, x: number, y = 0, more = '') =>
  `<circle cx="${x}" cy="${y}" r="4" ${more}><title>${label}</title></circle>`;

export const row = (label: string, seats: string, more = '') =>
  `<g inkscape:label="#Stalls" ${more}><title>${label}</title>${seats}</g>`;

export const drawing = (content: string) =>
  `<svg viewBox="0 0 100 100"><g id="PriceCategory"><circle inkscape:label="#First"/></g>${content}</svg>`;

export const pointsOf = (hall: Hall) =>
  seatIds(hall).map((id) => [hall.seats.x[id], hall.seats.y[id]]);

/** How well rows guessed from a hall's bare positions agree with its real rows, over neighbours. */
export function rowAgreement(hall: Hall) {
  const guess = importJson(pointsOf(hall)).hall;
  const index = seatIndex(hall);
  const trueId = pointsOf(guess).map(([x, y]) => index.neighbors(x, y, 1)[0]);
  const pairsOf = (rows: number[][]) =>
    rows
      .flatMap((ids) => ids.slice(1).map((id, i) => [ids[i], id]))
      .filter(([a, b]) => gapBetween(hall, a, b) < AISLE)
      .map(([a, b]) => `${Math.min(a, b)} ${Math.max(a, b)}`);
  const real = new Set(pairsOf(rowsOf(hall)));
  const guessed = pairsOf(rowsOf(guess).map((ids) => ids.map((id) => trueId[id])));
  const right = guessed.filter((pair) => real.has(pair)).length;
  return { guess, precision: right / guessed.length, recall: right / real.size };
}
