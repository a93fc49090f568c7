import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pieceOf, pieceReader } from '../../../scheme-engine/import/labels/pieces.ts';
import { numberOf, numbersIn } from '../../../scheme-engine/import/svg/numbers.ts';
import { parseSvg } from '../../../scheme-engine/import/svg/parse-svg.ts';
import { childElements } from '../../../scheme-engine/import/svg/tree.ts';
import { stadium } from '../../../src/server/demo/halls/index.ts';
import { ticketLabels } from '../demo-halls/measures.ts';
import { block, codesOf, disc, importJson, importText, pointsOf, refusalOf, svg } from './plans.ts';

// The import spares itself work wherever a drawing repeats itself. That must never show.

const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));

describe('numbers', () => {
  const numeric = textOf('0', '1', '75', '12345678', '.', '-', '+', 'e', 'E', ' ', ',');

  it('are read as the language reads them', () => {
    fc.assert(
      fc.property(numeric, (text) => {
        expect(numberOf(text)).toBe(Number(text));
      }),
    );
  });

  it('are found in a list as SVG defines it', () => {
    const grammar = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi;
    fc.assert(
      fc.property(numeric, (text) => {
        expect(numbersIn(text)).toEqual(text.match(grammar)?.map(Number) ?? []);
      }),
    );
  });
});

describe('tags', () => {
  it('keep their own attributes, whatever came before', () => {
    const attributes = fc.dictionary(
      fc.constantFrom('id', 'fill', 'constructor', 'r'),
      fc.constantFrom('', '1', 'a'),
      { noNullPrototype: true },
    );
    const write = (one: object) =>
      Object.entries(one)
        .map(([name, value]) => ` ${name}="${value}"`)
        .join('');
    fc.assert(
      fc.property(fc.array(attributes, { size: 'medium' }), (all) => {
        const { root } = parseSvg(svg(all.map((one) => `<circle${write(one)}/>`).join('')));
        expect(childElements(root).map((one) => write(one.attributes))).toEqual(all.map(write));
      }),
    );
  });

  it('may not repeat an attribute', () => {
    expect(refusalOf(svg('<circle cx="1" cx="2"/>'))).toMatch(/^bad-xml .*duplicate attribute/);
  });
});

it('cuts up each of many labels as it would cut it alone', () => {
  const values = fc.array(textOf('row', 'seat', 'ряд', 'A', '3', '12', '07', ' ', '-', ', '));
  const part = fc.constantFrom<number | string>(0, 1, -1, -2, 'row', 'seat', 'sector', 'units');
  fc.assert(
    fc.property(values, part, fc.boolean(), (all, part, leading) => {
      const rule = { from: 'title', part, leading } as const;
      expect(all.map(pieceReader(rule))).toEqual(all.map((value) => pieceOf(value, rule)));
    }),
  );
});

describe('copies of a shape', () => {
  const centres = pointsOf(importText(svg(block(5, 8, (at) => disc(at)))).hall);
  const placesOf = (content: string) =>
    pointsOf(importText(svg(content)).hall).map((point) => point.map(Math.round));
  const rounded = centres.map((point) => point.map(Math.round));

  it('lie each in its own place as paths', () => {
    const square = ({ x, y }) =>
      `<path d="M${x - 7} ${y - 7}H${x + 7}V${y + 7}L${x - 7} ${y + 7}Z"/>`;
    expect(placesOf(block(5, 8, square))).toEqual(rounded);
  });

  it('lie each in its own place as chairs that are turned', () => {
    const chair =
      '<symbol id="chair"><rect x="-7" y="-7" width="14" height="10"/><rect x="-7" y="3" width="14" height="4"/></symbol>';
    const use = ({ x, y, seat }) =>
      `<use href="#chair" transform="translate(${x} ${y}) rotate(${20 * seat})"/>`;
    expect(placesOf(chair + block(5, 8, use))).toEqual(rounded);
  });

  it('lie each in its own place when that is a percentage', () => {
    const share = ({ x, y }) => `<circle cx="${x / 8}%" cy="${y / 8}%" r="1%"/>`;
    expect(placesOf(block(5, 8, share))).toEqual(rounded);
  });

  it('are not seen in a path that only shares an edge', () => {
    const stage = '<path d="M90 20H300V70H90Z"/><path id="stage" d="M200 20H300V70H200Z"/>';
    const { hall } = importText(svg(stage + block(5, 8, (at) => disc(at))));
    expect(hall.stage).toEqual({ minX: 200, minY: 20, maxX: 300, maxY: 70 });
  });
});

describe('the order of a file', () => {
  const spots = Array.from({ length: 30 * 30 }, (_, i) => ({
    row: Math.floor(i / 30),
    seat: i % 30,
  }));
  const hallBy = (rank: (spot: (typeof spots)[number]) => number) =>
    importJson(
      spots.toSorted((a, b) => rank(a) - rank(b)).map(({ row, seat }) => [10 * seat, 14 * row]),
    ).hall;
  const byRows = hallBy(({ row }) => row);

  it('does not make rows of columns, or of every other seat', () => {
    expect(byRows.rows.label).toHaveLength(30);
    expect(hallBy(({ seat }) => seat)).toEqual(byRows);
    expect(hallBy(({ row, seat }) => 2 * row + (seat % 2))).toEqual(byRows);
  });

  it('does not hide a short row between long ones', () => {
    const line = (y: number, from: number, count: number) =>
      Array.from({ length: count }, (_, i) => [10 * (from + i), y]);
    const { hall } = importJson([...line(0, 0, 49), ...line(14, 20, 9), ...line(28, 0, 49)]);
    expect([hall.sectors.length, ...hall.rows.firstSeat]).toEqual([1, 0, 49, 58, 107]);
  });

  it('does not change the rows and sectors of a stadium', () => {
    const points = pointsOf(stadium(10_000).hall);
    const scrambled = points.map((_, i) => points[(i * 7_919) % points.length]);
    const [drawn, mixed] = [points, scrambled].map((list) => importJson(list).hall);
    expect([drawn.sectors.length, drawn.rows.label.length]).toEqual([
      mixed.sectors.length,
      mixed.rows.label.length,
    ]);
  });
});

it('tells apart sectors of one number at the far ends of a large hall', () => {
  const stand = (side: string, number: number, left: number) =>
    block(15, 15, (at) =>
      disc({ x: at.x + left, y: at.y }, `id="${side}-${number}-${at.row}-${at.seat}"`),
    );
  const stands = Array.from({ length: 40 }, (_, i) =>
    stand(i < 20 ? 'north' : 'south', 1 + (i % 20), 400 * i),
  );
  const result = importText(svg(stands.join('')));
  expect(codesOf(result)).toEqual(['labels-proposed']);
  expect(ticketLabels(result.hall)[0]).toBe('north-1|1|1');
});
