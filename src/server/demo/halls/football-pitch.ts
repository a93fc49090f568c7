import type { Point } from '../../../../scheme-engine/model/index.ts';
import { at, circle, COLOURS, filled, rectangle, stroked } from './drawing.ts';

const HALF_LENGTH_M = 52.5;
const HALF_WIDTH_M = 34;
const CIRCLE_M = 9.15;
const STRIPES = 15;

/** A marked pitch around the origin, with its goals at the left and the right. */
export function footballPitch(length: number): string {
  const metre = length / (2 * HALF_LENGTH_M);
  const point = (x: number, y: number): Point => ({ x: x * metre, y: y * metre });
  const area = (from: number, to: number, halfWidth: number): string =>
    rectangle({
      minX: from * metre,
      maxX: to * metre,
      minY: -halfWidth * metre,
      maxY: halfWidth * metre,
    });
  const bow = (from: Point, to: Point, radius: number, clockwise: boolean): string =>
    `M${at(from)}A${at(point(radius, radius))} 0 0 ${Number(clockwise)} ${at(to)}`;

  const stripe = (2 * HALF_LENGTH_M) / STRIPES;
  const stripes = Array.from({ length: Math.ceil(STRIPES / 2) }, (_, i) => {
    const from = 2 * i * stripe - HALF_LENGTH_M;
    return area(from, from + stripe, HALF_WIDTH_M);
  });

  const ends = [-1, 1].flatMap((end) => {
    const fromGoal = (metres: number): number => end * (HALF_LENGTH_M - metres);
    return [
      area(fromGoal(0), fromGoal(16.5), 20.16),
      area(fromGoal(0), fromGoal(5.5), 9.16),
      area(fromGoal(0), fromGoal(-2), 3.66),
      circle(point(fromGoal(11), 0), 0.15 * metre),
      bow(point(fromGoal(16.5), -7.31), point(fromGoal(16.5), 7.31), CIRCLE_M, end < 0),
      ...[-1, 1].map((side) =>
        bow(
          point(fromGoal(1), side * HALF_WIDTH_M),
          point(fromGoal(0), side * (HALF_WIDTH_M - 1)),
          1,
          end * side > 0,
        ),
      ),
    ];
  });
  const field = area(-HALF_LENGTH_M, HALF_LENGTH_M, HALF_WIDTH_M);
  const middle = [
    `M${at(point(0, -HALF_WIDTH_M))}L${at(point(0, HALF_WIDTH_M))}`,
    circle(point(0, 0), CIRCLE_M * metre),
    circle(point(0, 0), 0.15 * metre),
  ];

  return [
    stroked(field, COLOURS.turf, 6 * metre, COLOURS.turf),
    filled(stripes.join(''), COLOURS.mownTurf),
    stroked([field, ...middle, ...ends].join(''), COLOURS.chalk, 0.35 * metre),
  ].join('');
}
