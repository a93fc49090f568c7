import { devices, expect } from '@playwright/test';
import { boxCentre, buildHall } from '../../../scheme-engine/model/index.ts';
import { hallToScreen } from '../../../scheme-engine/view/camera.ts';
import { TAKEN } from '../../../scheme-engine/view/types.ts';
import { stadium, theatre } from '../../../src/server/demo/halls/index.ts';
import { PALETTE, paintsByZone, test, THEME } from './fixture.ts';

/** A black half and a white half, which meet just beside seat 0, in a hall 2,000 seats wide. */
const halves = buildHall({
  backdrop: '<path d="M-2400 -900H2400V900H-2400z" fill="#fff"/><path d="M2 -900H2400V900H2z"/>',
  backdropBox: { minX: -2400, minY: -900, maxX: 2400, maxY: 900 },
  seatRadius: 1,
  standing: [],
  sectors: [
    {
      name: '',
      rows: [
        [0, 0],
        [-2000, -800],
        [2000, 800],
        [-2000, 800],
        [2000, -800],
      ].map(([x, y]) => ({
        label: '',
        seats: [{ x, y, label: '', zone: 'A' }],
      })),
    },
  ],
});

/** How many device pixels it takes to get from one colour to the other, along a line through the point. */
async function blurAt(map, { x, y }, from, to) {
  const ratio = await map.page.evaluate(() => devicePixelRatio);
  const colourAt = await map.colours();
  const line = Array.from({ length: 21 }, (_, i) => colourAt({ x: x + (i - 10) / ratio, y }));
  expect([line[0], line[20]]).toEqual([from, to]);
  return line.filter((colour) => colour !== from && colour !== to).length;
}

async function expectSharpAtSeatZero(map) {
  const camera = await map.camera();
  expect(
    await blurAt(map, hallToScreen(camera, { x: 2, y: 0 }), '#ffffff', '#000000'),
  ).toBeLessThanOrEqual(1);
  expect(
    await blurAt(map, hallToScreen(camera, { x: 1, y: 0 }), PALETTE[0], '#ffffff'),
  ).toBeLessThanOrEqual(2);
}

const canvasSizes = (page) =>
  page.locator('canvas').evaluateAll((all) => all.map(({ width, height }) => width * height));

for (const [browser, userAgent] of [
  ['Chromium', devices['Desktop Chrome'].userAgent],
  ['a browser that draws it on the main thread', devices['Desktop Firefox'].userAgent],
]) {
  test.describe(browser, () => {
    test.use({ userAgent });
    test('the backdrop is crisp at rest, from the whole hall to full zoom', async ({ map }) => {
      await map.show(halves);
      const edge = hallToScreen(await map.camera(), { x: 2, y: 200 });
      expect(await blurAt(map, edge, '#ffffff', '#000000')).toBeLessThanOrEqual(1);
      await map.zoomTo(0, 28);
      await expectSharpAtSeatZero(map);
    });
  });
}

test('a name that reaches past the hall’s edge is shown whole', async ({ map }) => {
  const rows = [0, 3, 6, 9, 12, 15].map((y) => ({
    label: '',
    seats: [{ x: 0, y, label: '', zone: 'A' }],
  }));
  const hall = buildHall({
    seatRadius: 1,
    standing: [],
    sectors: [{ name: 'I'.repeat(130), rows }],
  });
  await map.show(hall);
  const camera = await map.camera();
  const colourAt = await map.colours();
  const x = hallToScreen(camera, { x: hall.bounds.maxX, y: 0 }).x + 20;
  const beyond = Array.from({ length: 800 }, (_, y) =>
    [0, 1, 2].map((i) => colourAt({ x: x + i, y })),
  );
  expect(new Set(beyond.flat()).size).toBeGreaterThan(1);
});

test('the backdrop leaves no blank in the middle of a zoom out', async ({ map }) => {
  await map.show(halves);
  await map.zoomTo(0, 28);
  const covered = await map.element.evaluate(async (element) => {
    element.dispatchEvent(new WheelEvent('wheel', { clientX: 640, clientY: 400, deltaY: 1500 }));
    await new Promise(requestAnimationFrame);
    return [...element.querySelectorAll('canvas')].slice(0, 2).some((canvas) => {
      const { left, top, right, bottom } = canvas.getBoundingClientRect();
      const fills = left <= 0 && top <= 0 && right >= innerWidth && bottom >= innerHeight;
      return fills && canvas.checkVisibility({ visibilityProperty: true });
    });
  });
  expect(covered).toBe(true);
});

test('seats show their price, or that they are taken or chosen', async ({ map }) => {
  const { hall } = theatre();
  await map.show(hall);
  const paints = paintsByZone(hall).map((paint, seat) => (seat % 3 === 0 ? TAKEN : paint));
  await map.set({ colours: { paints, palette: PALETTE }, selected: [100] });
  for (const radius of [6, 20]) {
    const camera = await map.zoomTo(100, radius);
    const colourAt = await map.colours();
    const seats = await map.visibleSeats(camera);
    expect(seats.length).toBeGreaterThan(100);
    // Free seats are sampled above their number.
    const seen = seats.map(({ id, x, y }) =>
      colourAt({ x, y: paints[id] === TAKEN ? y : y - 0.65 * radius }),
    );
    const wanted = seats.map(({ id }) =>
      id === 100 ? THEME.selected : [THEME.taken, ...PALETTE][paints[id]],
    );
    expect(seen).toEqual(wanted);
  }
});

test.describe('at pixel ratio 3 on a large screen', () => {
  test.use({ viewport: { width: 2048, height: 1366 }, deviceScaleFactor: 3 });
  test('no canvas is too large for iOS, even at full zoom', async ({ map, page }) => {
    const { hall } = stadium();
    await map.show(hall, { selected: [500] });
    await map.zoomTo(500, 100);
    const sizes = await canvasSizes(page);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(16_777_216);
    const [, backdrop, seats] = sizes;
    expect(Math.min(backdrop, seats)).toBeGreaterThan(16_000_000);
  });
});

test('when the pixel ratio changes, the map stays sharp and taps still hit', async ({
  map,
  page,
}) => {
  await map.show(halves);
  await map.zoomTo(0, 28);
  const session = await page.context().newCDPSession(page);
  map.screenshot = async () =>
    Buffer.from((await session.send('Page.captureScreenshot')).data, 'base64');
  for (const [i, deviceScaleFactor] of [2, 1.25].entries()) {
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 1280,
      height: 800,
      deviceScaleFactor,
      mobile: false,
    });
    await expect
      .poll(async () => (await canvasSizes(page))[2])
      .toBe(1280 * 800 * deviceScaleFactor ** 2);
    await expectSharpAtSeatZero(map);
    const { x, y } = await map.pointOf(0);
    await page.mouse.click(x + 20 * (1 - 2 * i), y);
  }
  expect(await map.picks()).toEqual([0, 0]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, deviceScaleFactor: 2 });
  const small = buildHall({
    backdrop: '',
    seatRadius: 1,
    standing: [],
    sectors: [
      {
        name: '',
        rows: [0, 3, 6].map((y) => ({
          label: '',
          seats: [0, 3, 6, 9, 12, 15, 18, 21].map((x) => ({ x, y, label: '', zone: 'A' })),
        })),
      },
    ],
  });

  for (const [how, style] of [
    ['hidden', 'display: none'],
    ['below the fold', 'margin-top: 300vh'],
  ]) {
    test(`a map mounted ${how}, revealed and rotated, fits, and the first tap hits`, async ({
      map,
      page,
    }) => {
      const host = page.locator('#host');
      await host.evaluate((element, css) => (element.style.cssText = css), style);
      await map.show(small);
      await map.frames(3);
      await host.evaluate((element) => (element.style.display = ''));
      await map.frames(3);
      await page.setViewportSize({ width: 844, height: 390 });
      await host.evaluate((element) => element.scrollIntoView());

      const camera = await map.camera();
      const centre = hallToScreen(camera, boxCentre(small.bounds));
      expect([centre.x, centre.y].map(Math.round)).toEqual([422, 195]);
      expect((small.bounds.maxY - small.bounds.minY) * camera.k).toBeCloseTo(0.94 * 390);
      const seat = await map.pointOf(23);
      expect((await map.colours())(seat)).toBe(PALETTE[0]);
      await page.touchscreen.tap(seat.x, seat.y);
      expect(await map.picks()).toEqual([23]);
    });
  }

  test('a rotation keeps the place that the buyer has zoomed to', async ({ map, page }) => {
    await map.show(stadium().hall);
    await map.zoomTo(500, 10);
    const before = await map.pointOf(500);
    await page.setViewportSize({ width: 844, height: 390 });
    const after = await map.pointOf(500);
    expect(after.x - 422).toBeCloseTo(before.x - 195);
    expect(after.y - 195).toBeCloseTo(before.y - 422);
  });
});
