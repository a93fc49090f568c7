import { describe, expect, it } from 'vitest';
import { ticketLabels } from '../demo-halls/measures.ts';
import { block, disc, importText, refusalOf, type Spot, svg } from './plans.ts';

const text = ({ x, y }: { x: number; y: number }, words: string | number) =>
  `<text x="${x}" y="${y + 3}" font-size="9" text-anchor="middle">${words}</text>`;
const numbered = (at: { x: number; y: number }, number: number) => disc(at) + text(at, number);
const seats = block(8, 6, (at) => numbered(at, at.seat));
const column = (x: number, draw = numbered) => block(8, 1, ({ y, row }) => draw({ x, y }, row));

describe('row markers that look just like numbered seats', () => {
  it.each([
    ['before the rows', column(90)],
    ['right next to the rows', column(100)],
    ['after the rows, where one carries on the count', column(250)],
    ['at both ends', column(90) + column(250)],
  ])('name the rows when they stand %s', (_, markers) => {
    const { hall, labels } = importText(svg(seats + markers));
    expect([hall.seats.count, hall.rows.label.join(''), labels]).toEqual([
      48,
      '12345678',
      'proposed',
    ]);
  });

  it.each<[string, (at: Spot) => string]>([
    [
      'rows that each start one seat further out',
      (at) => numbered({ x: at.x - 20 * at.row, y: at.y }, at.seat),
    ],
    ['rows that each start at a higher number', (at) => numbered(at, at.seat + at.row)],
    ['numbers that run on from row to row', (at) => numbered(at, at.seat + 6 * at.row)],
    [
      'a front row that is numbered the other way',
      (at) => numbered(at, at.row === 1 ? 7 - at.seat : at.seat + at.row),
    ],
  ])('are not seen in %s', (_, draw) => {
    expect(importText(svg(block(8, 6, draw))).hall.seats.count).toBe(48);
  });

  it('are not seen in a row along the side wall', () => {
    const side = block(9, 1, ({ row }) => numbered({ x: 80, y: 106 + 20 * row }, row));
    expect(importText(svg(seats + side)).hall.seats.count).toBe(57);
  });
});

describe('numbers with no shapes', () => {
  it('are seats where they count along rows', () => {
    const names = block(8, 1, ({ y, row }) => text({ x: 75, y }, `Row ${row + 10}`));
    const { hall } = importText(svg(block(8, 6, (at) => text(at, at.seat)) + names));
    expect(ticketLabels(hall).slice(5, 7)).toEqual(['|11|6', '|12|1']);
    expect([hall.seats.count, hall.backdrop.match(/<text/g)?.length]).toEqual([48, 8]);
  });

  it('are not seats in a table of prices', () => {
    const prices = block(8, 6, (at) => text(at, 50 * at.seat));
    expect(refusalOf(svg(prices))).toMatch(/^no-seats/);
  });
});

describe('the names of rows', () => {
  const bare = block(8, 6, (at) => disc(at));
  const letter = (x: number, y: number) => `<path d="M${x} ${y - 11}h4v18h14v4h-18z"/>`;
  const hasLabels = (more: string) => importText(svg(bare + more)).hall.backdropHasLabels;

  it('are not written again where the drawing has them in outlines, even far from the rows', () => {
    expect(hasLabels(block(8, 1, ({ y }) => letter(20, y)))).toBe(true);
  });

  it('are written where the only outlines are a title', () => {
    expect(hasLabels(block(1, 8, ({ x }) => letter(x, 40)))).toBe(false);
  });
});
