import { expect } from '@playwright/test';
import { boxCentre, seatPoint, sectorBoxesOf } from '../../../scheme-engine/model/index.ts';
import { screenToHall } from '../../../scheme-engine/view/camera.ts';
import { stadium } from '../../../src/server/demo/halls/index.ts';
import { test } from './fixture.ts';

const { hall } = stadium(20_000);
const MIDDLE = { x: 640, y: 400 };

const ask = (page, method, argument) =>
  page.evaluate(([name, given]) => globalThis.handle.current[name](given), [method, argument]);
const reports = (page) => page.evaluate(() => globalThis.reports);
const near = ({ x, y }) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

test('a program flies to a box, and can come back to the same view', async ({ map, page }) => {
  await map.show(hall);
  const box = sectorBoxesOf(hall)[3];
  await ask(page, 'showBox', box);
  const camera = await map.camera();
  expect(await ask(page, 'toHall', MIDDLE)).toEqual(near(boxCentre(box)));
  expect(await ask(page, 'toWindow', boxCentre(box))).toEqual(near(MIDDLE));

  const view = await ask(page, 'getView');
  await ask(page, 'setView', null);
  expect(await ask(page, 'getView')).toBeNull();
  await ask(page, 'setView', view);
  expect(await map.camera()).toMatchObject(near(camera));
});

test('with reduced motion, a flight takes no time', async ({ map, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await map.show(hall);
  await map.camera();
  await ask(page, 'showPlaces', [9000]);
  expect(await ask(page, 'toHall', MIDDLE)).toEqual(near(seatPoint(hall, 9000)));
});

test('a tap handler hears far taps, and can keep them from zooming', async ({ map, page }) => {
  await map.show(hall, { extra: 'tap' });
  const whole = await map.camera();
  const { x, y } = await map.pointOf(9000);
  await page.mouse.click(x, y);
  expect(await reports(page)).toEqual([near(seatPoint(hall, 9000))]);
  expect(await map.camera()).toEqual(whole);
  expect(await map.picks()).toEqual([]);
});

test('a lasso is drawn and reported, and leaves the map where it is', async ({ map, page }) => {
  await map.show(hall, { extra: 'lasso' });
  const whole = await map.camera();
  const before = (await map.colours())(MIDDLE);
  const corners = [
    { x: 500, y: 300 },
    { x: 800, y: 300 },
    { x: 640, y: 600 },
  ];
  await page.mouse.move(corners[0].x, corners[0].y);
  await page.mouse.down();
  for (const { x, y } of corners.slice(1)) await page.mouse.move(x, y);
  await map.frames(2);
  expect((await map.colours())(MIDDLE)).not.toBe(before);
  await page.mouse.up();
  expect(await reports(page)).toEqual([corners.map((corner) => near(screenToHall(whole, corner)))]);
  expect(await map.camera()).toEqual(whole);
  expect((await map.colours())(MIDDLE)).toBe(before);
});
