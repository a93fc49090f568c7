import { polygonContains } from 'd3-polygon';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { locatorOf, sketchOf } from '../../../scheme-engine/locator/index.ts';
import { buildHall, seatPoint } from '../../../scheme-engine/model/index.ts';
import { arena, stadium } from '../../../src/server/demo/halls/index.ts';
import { arbitraryHall, SEEDED } from './arbitrary-hall.ts';

const polygonsOf = (path) =>
  path
    .split('M')
    .slice(1)
    .map((polygon) =>
      polygon
        .slice(0, -1)
        .split('L')
        .map((corner) => corner.split(' ').map(Number)),
    );

function distanceTo(path, { x, y }) {
  const toEdge = ([ax, ay], [bx, by]) => {
    const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
    const share = Math.min(1, Math.max(0, along || 0));
    return Math.hypot(ax + share * (bx - ax) - x, ay + share * (by - ay) - y);
  };
  const toPolygon = (corners) =>
    polygonContains(corners, [x, y])
      ? 0
      : Math.min(...corners.map((corner, i) => toEdge(corner, corners.at(i - 1))));
  return Math.min(...polygonsOf(path).map(toPolygon));
}

describe('a locator', () => {
  it('puts a seat on the shape of its own sector', () => {
    fc.assert(
      fc.property(arbitraryHall, fc.nat(), (hall, n) => {
        const seat = n % hall.seats.count;
        const { own, point, strokeWidth } = locatorOf(hall, seat);
        expect(point).toEqual(seatPoint(hall, seat));
        expect(distanceTo(own, point)).toBeLessThan(2 * strokeWidth);
      }),
      SEEDED,
    );
  });

  it('puts a standing ticket in its area', () => {
    const { hall } = arena();
    const { own, point } = locatorOf(hall, hall.seats.count);
    expect(distanceTo(own, point)).toBe(0);
  });

  it('leaves the middle of a horseshoe balcony open', () => {
    const seats = Array.from({ length: 150 }, (_, i) => ({
      x: 100 * Math.cos(i / 30),
      y: 100 * Math.sin(i / 30),
      label: String(i),
      zone: 'A',
    }));
    const sectors = [{ name: 'Balcony', rows: [{ label: '1', seats }] }];
    const hall = buildHall({ backdrop: '', seatRadius: 1, standing: [], sectors });
    expect(distanceTo(locatorOf(hall, 0).own, { x: 0, y: 0 })).toBeGreaterThan(90);
  });

  it('sketches 100,000 seats in a few kilobytes', () => {
    expect(sketchOf(stadium().hall).sectors.join('').length).toBeLessThan(20_000);
  });
});
