import { readFileSync } from 'node:fs';
import {
  type ImportedHall,
  importHall,
  type Mapping,
} from '../../../scheme-engine/import/index.ts';
import { type Hall, HallError } from '../../../scheme-engine/model/index.ts';
import { seatIds } from '../demo-halls/measures.ts';

export const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/halls/${name}`, import.meta.url), 'utf8');

export const bytesOf = (text: string) => new TextEncoder().encode(text);

export const importText = (text: string, mapping?: Mapping) =>
  importHall(bytesOf(text), 'plan', mapping);

export const importJson = (json: unknown) => importText(JSON.stringify(json));

export function refusalOf(file: string | Uint8Array) {
  try {
    importHall(typeof file === 'string' ? bytesOf(file) : file, 'plan');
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

export const codesOf = ({ problems }: ImportedHall) => problems.map(({ code }) => code);

export const zonesOf = (hall: Hall) => [...hall.seats.zone].map((zone) => hall.zones[zone]);

/** A block of seats, 20 apart in a row and 26 from row to row. Both count from 1. */
export function block(rows: number, seats: number, draw: (at: Spot) => string) {
  const spots = Array.from({ length: rows * seats }, (_, i) => {
    const [row, seat] = [Math.floor(i / seats) + 1, (i % seats) + 1];
    return { row, seat, x: 100 + 20 * seat, y: 100 + 26 * row };
  });
  return spots.map(draw).join('\n');
}

export interface Spot {
  readonly row: number;
  readonly seat: number;
  readonly x: number;
  readonly y: number;
}

export const disc = ({ x, y }: { x: number; y: number }, more = '') =>
  `<circle cx="${x}" cy="${y}" r="8" ${more}/>`;

export const svg = (content: string) => `<svg viewBox="0 0 800 800">${content}</svg>`;
