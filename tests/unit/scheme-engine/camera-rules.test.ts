import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  boxCentre,
  boxContains,
  seatPoint,
  sectorBoxesOf,
  sectorOf,
} from '../../../scheme-engine/model/index.ts';
import { keptInSight, sectorCamera, zoomRange } from '../../../scheme-engine/view/camera-rules.ts';
import {
  centredOn,
  framing,
  hallToScreen,
  visibleBox,
} from '../../../scheme-engine/view/camera.ts';
import { stadium, theatre } from '../../../src/server/demo/halls/index.ts';
import { arbitraryHall, between, SEEDED, seatsOf } from './arbitrary-hall.ts';

const screens = fc.constantFrom({ width: 390, height: 640 }, { width: 1280, height: 800 });
const { hall: bowl } = stadium();

const onScreen = (point, { width, height }) =>
  point.x >= 0 && point.x <= width && point.y >= 0 && point.y <= height;

describe('the camera', () => {
  it('shows seats however far it is dragged from an oval hall, at any zoom', () => {
    const seats = seatsOf(bowl);
    fc.assert(
      fc.property(screens, between(0, 6.28), between(0, 1), (screen, heading, depth) => {
        const [min, max] = zoomRange(bowl, screen);
        const centre = boxCentre(bowl.bounds);
        const far = {
          x: centre.x + 1e5 * Math.cos(heading),
          y: centre.y + 1e5 * Math.sin(heading),
        };
        const camera = keptInSight(
          bowl,
          centredOn(far, min * (max / min) ** depth, screen),
          screen,
        );
        expect(seats.some((seat) => onScreen(hallToScreen(camera, seat), screen))).toBe(true);
      }),
      SEEDED,
    );
  });

  it('lets a zoom on any seat keep that seat under the pointer', () => {
    fc.assert(
      fc.property(arbitraryHall, screens, fc.nat(), between(0, 1), (hall, screen, n, depth) => {
        const seat = seatPoint(hall, n % hall.seats.count);
        const pointer = hallToScreen(framing(hall.home, screen), seat);
        const [min, max] = zoomRange(hall, screen);
        const k = min * (max / min) ** depth;
        const zoomed = { x: pointer.x - seat.x * k, y: pointer.y - seat.y * k, k };
        const after = hallToScreen(keptInSight(hall, zoomed, screen), seat);
        expect(Math.hypot(after.x - pointer.x, after.y - pointer.y)).toBeLessThan(2);
      }),
      SEEDED,
    );
  });

  it('flies to where a tapped seat is on screen and large enough for a finger', () => {
    fc.assert(
      fc.property(
        fc.oneof(arbitraryHall, fc.constant(bowl)),
        screens,
        fc.nat(),
        (hall, screen, n) => {
          const seat = n % hall.seats.count;
          const camera = keptInSight(hall, sectorCamera(hall, seat, screen), screen);
          expect(onScreen(hallToScreen(camera, seatPoint(hall, seat)), screen)).toBe(true);
          expect(camera.k * hall.seatRadius).toBeGreaterThan(9.9);
        },
      ),
      SEEDED,
    );
  });

  it('shows all of a sector that fits', () => {
    const { hall } = theatre();
    const screen = { width: 1280, height: 800 };
    const box = sectorBoxesOf(hall)[hall.sectors.indexOf(sectorOf(hall, 0))];
    expect(boxContains(visibleBox(sectorCamera(hall, 0, screen), screen), box)).toBe(true);
  });
});
