import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildHall, seatPoint } from '../../../scheme-engine/model/index.ts';
import { centredOn, framing, hallToScreen } from '../../../scheme-engine/view/camera.ts';
import {
  BORDER,
  drawnRadius,
  MAX_STAMP_RADIUS,
  rasteriseSeats,
} from '../../../scheme-engine/view/seat-raster.ts';
import { stadium } from '../../../src/server/demo/halls/index.ts';
import { between, SEEDED, seatsOf } from './arbitrary-hall.ts';

const COLOURS = ['#808080', '#ff0000', '#0000ff'];

/** The visible pixels, as a function from a position to [r, g, b, a]. */
function rasterise(hall, paints, camera, size) {
  const width = size.width + 2 * BORDER;
  const height = size.height + 2 * BORDER;
  const data = new Uint8ClampedArray(4 * width * height);
  rasteriseSeats({ data, width, height }, hall, paints, COLOURS, camera, 1);
  return (x, y) => {
    const at = 4 * ((Math.floor(y) + BORDER) * width + Math.floor(x) + BORDER);
    return [...data.subarray(at, at + 4)];
  };
}

const hallOf = (...xs) =>
  buildHall({
    backdrop: '',
    seatRadius: 1,
    standing: [],
    sectors: [
      { name: '', rows: [{ label: '', seats: xs.map((x) => ({ x, y: 0, label: '', zone: '' })) }] },
    ],
  });

const pixelsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);

describe('the seat raster', () => {
  const { hall } = stadium();
  const paints = Uint8Array.from(hall.seats.x, (_, seat) => seat % 3);

  it('marks every one of 100,000 seats on a phone', () => {
    const size = { width: 390, height: 600 };
    const camera = framing(hall.bounds, size);
    const pixel = rasterise(hall, paints, camera, size);
    const blank = seatsOf(hall).filter((seat) => {
      const { x, y } = hallToScreen(camera, seat);
      return pixel(x, y)[3] === 0;
    });
    expect(blank).toEqual([]);
  });

  it('gives each visible seat its own colour, and nothing to the pixels between them', () => {
    const size = { width: 90, height: 60 };
    const rgba = [
      [128, 128, 128, 255],
      [255, 0, 0, 255],
      [0, 0, 255, 255],
    ];
    const seats = seatsOf(hall);
    fc.assert(
      fc.property(fc.nat(99_999), between(2.5, MAX_STAMP_RADIUS), (focus, radius) => {
        const camera = centredOn(seatPoint(hall, focus), radius / hall.seatRadius, size);
        const pixel = rasterise(hall, paints, camera, size);
        const near = seats
          .filter(({ x }) => Math.abs(x - hall.seats.x[focus]) * camera.k < size.width)
          .map((seat) => ({ paint: paints[seat.id], ...hallToScreen(camera, seat) }))
          .filter(({ y }) => Math.abs(y) < 2 * size.height);
        const wrong = pixelsOf(size).filter(([x, y]) => {
          const depthIn = (seat) =>
            (seat.paint === 0 ? 0.62 : 1) * radius - Math.hypot(seat.x - x - 0.5, seat.y - y - 0.5);
          const seat = near.reduce((a, b) => (depthIn(a) > depthIn(b) ? a : b));
          if (depthIn(seat) > 0.7) return String(pixel(x, y)) !== String(rgba[seat.paint]);
          return depthIn(seat) < -0.7 && pixel(x, y)[3] !== 0;
        });
        expect(wrong).toEqual([]);
      }),
      { ...SEEDED, numRuns: 25 },
    );
  });

  it('keeps the ink and the centre of a disc wherever it falls between pixels', () => {
    const size = { width: 40, height: 40 };
    fc.assert(
      fc.property(between(0.4, MAX_STAMP_RADIUS), between(19, 21), between(19, 21), (k, x, y) => {
        const pixel = rasterise(hallOf(0), Uint8Array.of(1), { x, y, k }, size);
        const sum = (weight) =>
          pixelsOf(size).reduce(
            (total, [px, py]) => total + (weight(px, py) * pixel(px, py)[3]) / 255,
            0,
          );
        const ink = sum(() => 1);
        expect(Math.abs(ink / (Math.PI * drawnRadius(k) ** 2) - 1)).toBeLessThan(0.06);
        expect(Math.abs(sum((px) => px + 0.5) / ink - x)).toBeLessThan(0.2);
        expect(Math.abs(sum((_, py) => py + 0.5) / ink - y)).toBeLessThan(0.2);
      }),
      SEEDED,
    );
  });

  it('blends seats that are closer together than pixels', () => {
    const camera = { x: 4.2, y: 4.2, k: 0.1 };
    const pixel = rasterise(hallOf(0, 3), Uint8Array.of(1, 2), camera, { width: 9, height: 9 });
    expect(pixel(4, 4).slice(0, 3)).toEqual([127, 0, 127]);
    expect(pixel(5, 4)[3]).toBe(0);
  });

  it('blends two seats that share a pixel', () => {
    const size = { width: 9, height: 9 };
    const pixel = rasterise(
      hallOf(0, 0.25),
      Uint8Array.of(1, 2),
      { x: 4.55, y: 4.55, k: 0.35 },
      size,
    );
    const alone = rasterise(hallOf(0), Uint8Array.of(1), { x: 4.55, y: 4.55, k: 0.35 }, size);
    expect(pixel(4, 4)).toEqual([127, 0, 127, 2 * alone(4, 4)[3]]);
  });
});
