import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arena, stadium, theatre } from '../../../src/server/demo/halls/index.ts';
import { crowdedSeats, rowsOf, ticketLabels } from '../demo-halls/measures.ts';
import { fixture, importJson, importText, pointsOf, refusalOf, codesOf } from './plans.ts';
import { rowScore } from './row-score.ts';

const grid = (columns, rows, rowGap = 13) =>
  Array.from({ length: columns * rows }, (_, i) => [
    10 * (i % columns),
    rowGap * Math.floor(i / columns),
  ]);
const rowLengths = (hall) => rowsOf(hall).map((row) => row.length);

describe('a list of points', () => {
  const text = fixture('points-studio.json');
  const { hall, labels, problems } = importText(text);

  it('is numbered by block, from the front row and from the left', () => {
    expect({ labels, problems }).toMatchObject({
      labels: 'guessed',
      problems: [{ code: 'labels-guessed', blocks: true }],
    });
    expect(rowLengths(hall)).toEqual([4, 4, 4, 3, 3, 3]);
    const places = pointsOf(hall).map((point) => point.map(Math.round).join());
    const labelAt = (place) => ticketLabels(hall)[places.indexOf(place)];
    expect(['100,100', '141,130', '301,160'].map(labelAt)).toEqual(['1|1|1', '1|2|3', '2|3|3']);
  });

  it('gets seats as large as their spacing allows', () => {
    expect(hall.seatRadius).toBeCloseTo(9, 0);
    expect(crowdedSeats(hall, 2.1)).toEqual([]);
  });

  it('reads the same bare, as pairs, with quoted numbers or in another order', () => {
    const { seats } = JSON.parse(text).plan;
    expect(importJson(seats.toReversed()).hall).toEqual(hall);
    expect(importJson(seats.map((seat, seatId) => ({ ...seat, seatId }))).hall).toEqual(hall);
    expect(importJson(seats.map(({ x, y }) => [x, y])).hall).toEqual(hall);
    expect(importJson(seats.map(({ x, y }) => ({ X: `${x}`, Y: `${y}` }))).hall).toEqual(hall);
  });

  it('counts a repeated point and a stray one as seats, without shrinking the rest', () => {
    const result = importJson([...grid(5, 4), [10, 13], [9_000, 9_000]]);
    expect(result.hall.seats.count).toBe(22);
    expect(result.hall.seatRadius).toBeCloseTo(4.4);
    expect(codesOf(result)).toEqual(['labels-guessed', 'same-position', 'stray-seats']);
    expect(result.problems[1].message).toContain('row "2", seat "3"');
    expect(result.hall.home.maxX).toBeLessThan(100);
    expect(result.hall.bounds.maxX).toBeGreaterThan(9_000);
  });

  it('gives every point one seat with a label of its own', () => {
    const coordinate = fc.integer({ min: -30, max: 30 });
    const check = (points) => {
      const imported = importJson(points).hall;
      expect(imported.seats.count).toBe(points.length);
      expect(new Set(ticketLabels(imported)).size).toBe(points.length);
    };
    const lists = fc.array(fc.tuple(coordinate, coordinate), {
      minLength: 1,
      maxLength: 300,
      size: 'max',
    });
    fc.assert(fc.property(lists, check), {
      seed: 1,
      examples: [
        [[[1, 1]]],
        [
          [
            [1, 1],
            [1, 1],
          ],
        ],
      ],
    });
  });

  it.each([
    ['{"plan": {"seats": [[1, 2], [3, null]]}}', /^bad-value .*plan\.seats\[1\]/],
    ['[{"x": 1, "y": 2}, {"x": "left", "y": 2}]', /^bad-value .*\[1\]/],
    ['[[0, 0], [1, 0], [2, 0], [1e12, 0]]', /^seat-out-of-reach .*1000000000000/],
    ['{"seats": []}', /^unknown-format .*no list of seats/],
  ])('refuses %s', (json, refusal) => {
    expect(refusalOf(json)).toMatch(refusal);
  });
});

describe('guessed rows', () => {
  it('follow the closer spacing at any angle', () => {
    for (let angle = 0; angle < Math.PI; angle += 0.2) {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const turned = grid(9, 6).map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
      expect(rowLengths(importJson(turned).hall)).toEqual(Array(6).fill(9));
    }
  });

  it('run across a square grid', () => {
    expect(rowLengths(importJson(grid(20, 30, 10)).hall)).toEqual(Array(30).fill(20));
  });

  it('stay level in a grid whose rows are closer than its seats', () => {
    expect(rowLengths(importJson(grid(20, 12, 8.5)).hall)).toEqual(Array(12).fill(20));
  });

  it('count from the stage that they curve around, even if that is at the bottom', () => {
    const fan = grid(21, 6).map(([x, y]) =>
      [Math.sin((x - 100) / (150 + y)), -Math.cos((x - 100) / (150 + y))].map((v) => v * (150 + y)),
    );
    const { hall } = importJson(fan);
    expect(rowLengths(hall)).toEqual(Array(6).fill(21));
    expect(Math.round(hall.seats.y[10])).toBe(-150);
  });

  it('carry on past a stairway', () => {
    const points = grid(12, 6).filter(([x, y]) => !(x >= 40 && x <= 70 && y >= 26 && y <= 39));
    expect(rowLengths(importJson(points).hall)).toEqual([12, 12, 8, 8, 12, 12]);
  });

  it('take in pairs of seats behind a large block, as its last row', () => {
    const pairs = [0, 10, 50, 60, 100, 110].map((x) => [x, 9 * 13 + 34]);
    const { hall } = importJson([...grid(12, 10), ...pairs]);
    expect(hall.sectors).toHaveLength(1);
    expect(rowLengths(hall)).toEqual([...Array(10).fill(12), 6]);
  });

  it('stay apart beside a short row', () => {
    const points = grid(12, 6, 10.5).filter(([x, y]) => y !== 21 || x >= 30);
    expect(rowLengths(importJson(points).hall)).toEqual([12, 12, 9, 12, 12, 12]);
  });

  it.each([
    ['theatre', theatre],
    ['arena', arena],
    ['stadium', () => stadium(20_000)],
  ])('match the curved rows of the %s', (_, build) => {
    const { precision, recall } = rowScore(build().hall);
    expect(precision).toBeGreaterThan(0.99);
    expect(recall).toBeGreaterThan(0.99);
  });

  it('form the sectors of a bowl', () => {
    const { hall } = stadium(20_000);
    expect(rowScore(hall).guess.sectors).toHaveLength(hall.sectors.length);
  });
});
