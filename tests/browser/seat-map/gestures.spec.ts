import { expect } from '@playwright/test';
import { boxCentre, boxOfPoints, seatPoint } from '../../../scheme-engine/model/index.ts';
import { hallToScreen, screenToHall } from '../../../scheme-engine/view/camera.ts';
import { arena, stadium } from '../../../src/server/demo/halls/index.ts';
import { PALETTE, paintsByZone, test } from './fixture.ts';

const { hall } = stadium();
const SEAT = 61_234;

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test.describe('with a mouse', () => {
  test('a click far out zooms to the sector, and a click close up picks the seat', async ({
    map,
    page,
  }) => {
    await map.show(hall);
    const far = await map.pointOf(SEAT);
    await page.mouse.click(far.x, far.y);
    expect((await map.camera()).k * hall.seatRadius).toBeGreaterThan(9.9);

    const near = await map.pointOf(SEAT);
    await page.mouse.click(near.x, near.y);
    expect(await map.picks()).toEqual([null, SEAT]);
    const spot = await page.evaluate((id) => globalThis.handle.current.locate(id), SEAT);
    expect(distance(spot, near)).toBeLessThan(0.01);
  });

  test('a standing area is picked from far out', async ({ map, page }) => {
    const { hall: withFloor } = arena();
    await map.show(withFloor);
    const floor = boxCentre(boxOfPoints(withFloor.standing[0].outline));
    const { x, y } = hallToScreen(await map.camera(), floor);
    await page.mouse.click(x, y);
    expect(await map.picks()).toEqual([withFloor.seats.count]);
  });

  test('the wheel zooms on the pointer, and the buttons zoom and bring the hall back', async ({
    map,
    page,
  }) => {
    await map.show(hall);
    const whole = await map.camera();
    const pointer = await map.pointOf(SEAT);
    await page.mouse.move(pointer.x, pointer.y);
    await page.mouse.wheel(0, -1000);
    expect((await map.camera()).k / whole.k).toBeCloseTo(4);
    expect(distance(await map.pointOf(SEAT), pointer)).toBeLessThan(4);

    const press = async (button) => {
      await page.evaluate((name) => globalThis.handle.current[name](), button);
      return map.camera();
    };
    expect((await press('zoomIn')).k / whole.k).toBeCloseTo(8);
    expect((await press('zoomOut')).k / whole.k).toBeCloseTo(4);
    expect(await press('showHall')).toEqual(whole);
  });

  test('no drag takes the hall out of sight or picks a seat', async ({ map, page }) => {
    await map.show(hall);
    await map.zoomTo(SEAT, 4);
    for (let drags = 0; drags < 6; drags++) {
      await page.mouse.move(50, 50);
      await page.mouse.down();
      await page.mouse.move(1250, 780, { steps: 2 });
      await page.mouse.up();
    }
    expect((await map.visibleSeats(await map.camera())).length).toBeGreaterThan(500);
    expect(await map.picks()).toEqual([]);
  });

  test('seats are painted anew in every frame of a gesture', async ({ map, page }) => {
    await map.show(hall);
    await map.zoomTo(SEAT, 3);
    const { x, y } = await map.pointOf(SEAT);
    const widths = await map.element.evaluate(
      async (element, at) => {
        const canvas = element.querySelectorAll('canvas')[2];
        const found = [];
        for (let frame = 0; frame < 8; frame++) {
          element.dispatchEvent(
            new WheelEvent('wheel', { clientX: at.x, clientY: at.y, deltaY: -150 }),
          );
          await new Promise(requestAnimationFrame);
          const { data } = canvas.getContext('2d').getImageData(at.x, at.y, 40, 1);
          found.push(data.findIndex((value, i) => i % 4 === 3 && value < 128) >> 2);
        }
        return found;
      },
      { x: Math.round(x), y: Math.round(y) },
    );
    for (const [frame, width] of widths.entries()) {
      expect(Math.abs(width - 3 * 2 ** (0.3 * (frame + 1)))).toBeLessThan(frame / 2 + 2);
    }
    await expect(page.locator('canvas').nth(2)).toHaveCSS('transform', 'none');
  });
});

test.describe('with fingers', () => {
  test.use({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 3,
  });

  async function fingers(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  test('drag, add a finger, pinch, lift one: the hall stays under them and nothing is picked', async ({
    map,
    page,
  }) => {
    await map.show(hall);
    await map.zoomTo(SEAT, 8);
    const touch = await fingers(page);
    const grip = async (id, x, y) => ({
      id,
      x,
      y,
      holds: screenToHall(await map.camera(), { x, y }),
    });
    const at = ({ id, x, y }) => ({ id, x, y });
    const slide = async (...moves) => {
      for (let step = 0; step < 5; step++) {
        for (const [finger, across, down] of moves) {
          finger.x += across / 5;
          finger.y += down / 5;
        }
        await touch('touchMove', ...moves.map(([finger]) => at(finger)));
      }
      const camera = await map.camera();
      for (const [finger] of moves)
        expect(distance(hallToScreen(camera, finger.holds), finger)).toBeLessThan(2);
      return camera;
    };

    const first = await grip(0, 200, 300);
    await touch('touchStart', at(first));
    const dragged = await slide([first, -50, 100]);
    const second = await grip(1, 210, 480);
    await touch('touchStart', at(first), at(second));
    const pinched = await slide([first, -30, -40], [second, 30, 40]);
    await touch('touchEnd', at(first));
    await slide([second, 40, -90]);
    await touch('touchEnd');

    expect(pinched.k / dragged.k).toBeCloseTo(2);
    await map.camera();
    expect(await map.picks()).toEqual([]);
  });

  test('a finger that misses a seat and trembles still picks it', async ({ map, page }) => {
    await map.show(hall);
    const endOfRow = hall.rows.firstSeat[1200];
    await map.zoomTo(endOfRow, 10);
    const seat = await map.pointOf(endOfRow);
    const next = await map.pointOf(endOfRow + 1);
    const miss = { x: seat.x + 0.7 * (seat.x - next.x), y: seat.y + 0.7 * (seat.y - next.y) };
    const touch = await fingers(page);
    await touch('touchStart', miss);
    await touch('touchMove', { x: miss.x + 3, y: miss.y - 2 });
    await touch('touchEnd');
    await expect.poll(() => map.picks()).toEqual([endOfRow]);
  });

  test('a double tap zooms in on the finger', async ({ map, page }) => {
    await map.show(hall);
    const before = await map.zoomTo(SEAT, 8);
    const finger = hallToScreen(before, seatPoint(hall, SEAT));
    const touch = await fingers(page);
    await Promise.all([1, 2].flatMap(() => [touch('touchStart', finger), touch('touchEnd')]));
    await expect.poll(async () => (await map.camera()).k / before.k).toBeCloseTo(2);
    expect((await map.colours())({ x: finger.x + 11, y: finger.y })).toBe(
      PALETTE[paintsByZone(hall)[SEAT] - 1],
    );
    expect(await map.picks()).toEqual([SEAT]);
  });
});
