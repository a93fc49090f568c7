import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { placeCount, seatPoint, toScheme, zoneOf } from '../../../scheme-engine/model/index.ts';
import { hallToScreen } from '../../../scheme-engine/view/camera.ts';
import { servePage } from '../../../scripts/serve-page.ts';

export const THEME = {
  dark: false,
  background: '#faf7f2',
  taken: '#d5d0c8',
  selected: '#1f1b16',
  text: '#1f1b16',
  mutedText: '#6b645a',
  fontFamily: 'sans-serif',
};
export const PALETTE = [
  '#a8324a',
  '#e0703c',
  '#cfa92c',
  '#2b7f6b',
  '#4fb0dc',
  '#3f5fc4',
  '#a577c9',
];

export const paintsByZone = (hall) =>
  Uint8Array.from({ length: placeCount(hall) }, (_, id) => zoneOf(hall, id) + 1);

/** A page with nothing but a <SeatMap> on it. */
export class MapPage {
  page;
  element;
  hall;

  constructor(page) {
    this.page = page;
    this.element = page.locator('.map');
  }

  async show(hall, props = {}) {
    this.hall = hall;
    const colours = { paints: paintsByZone(hall), palette: PALETTE };
    await this.set({ scheme: toScheme(hall), colours, theme: THEME, ...props });
  }

  set(props) {
    return this.page.evaluate((changes) => globalThis.show(changes), props);
  }

  /** Waits until the map is at rest. */
  async camera() {
    await this.frames(3);
    await expect(this.element).toHaveAttribute('aria-busy', 'false');
    const [x, y, k] = (await this.element.getAttribute('data-camera')).split(' ').map(Number);
    return { x, y, k };
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async pointOf(seat) {
    const { x, y } = hallToScreen(await this.camera(), seatPoint(this.hall, seat));
    const box = await this.element.boundingBox();
    return { x: box.x + x, y: box.y + y };
  }

  /** Turns the wheel over a seat until seats have this radius on screen. */
  async zoomTo(seat, radiusPx) {
    const { x, y } = await this.pointOf(seat);
    const doublings = Math.log2(radiusPx / (this.hall.seatRadius * (await this.camera()).k));
    await this.element.dispatchEvent('wheel', { clientX: x, clientY: y, deltaY: -500 * doublings });
    return this.camera();
  }

  /** The seats well inside the window, with where they are. */
  async visibleSeats(camera) {
    const { width, height } = await this.element.boundingBox();
    return [...this.hall.seats.x.keys()]
      .map((id) => ({ id, ...hallToScreen(camera, seatPoint(this.hall, id)) }))
      .filter(({ x, y }) => x > 30 && y > 30 && x < width - 30 && y < height - 30);
  }

  screenshot() {
    return this.page.screenshot();
  }

  picks() {
    return this.page.evaluate(() => globalThis.picks);
  }

  /** What is on screen, as a function from a point in CSS pixels to `#rrggbb`. */
  async colours() {
    const { data, width } = PNG.sync.read(await this.screenshot());
    const ratio = width / (await this.page.evaluate(() => innerWidth));
    return ({ x, y }) => {
      const at = 4 * (Math.floor(y * ratio) * width + Math.floor(x * ratio));
      return `#${data.subarray(at, at + 3).toString('hex')}`;
    };
  }
}

export const test = base.extend({
  address: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const served = await servePage(fileURLToPath(new URL('page', import.meta.url)));
      await provide(served.address);
      await served.close();
    },
    { scope: 'worker' },
  ],
  map: async ({ page, address }, provide) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(address);
    await provide(new MapPage(page));
    expect(errors).toEqual([]);
  },
});
