import { expect, type Locator, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import {
  boxCentre,
  boxOfPoints,
  type Hall,
  labelsOf,
  parseScheme,
  type Point,
} from '../../../scheme-engine/model/index.ts';
import { isTaken } from '../../../src/contract/taken-seats.ts';

/** From this radius in pixels, a tap picks a seat and no longer zooms. */
const PICKABLE_RADIUS = 7;

/** The map of an open scheme screen, used as a buyer would: by tapping at what is drawn. */
export class HallOnScreen {
  readonly page: Page;
  readonly hall: Hall;
  readonly map: Locator;
  readonly popover: Locator;
  readonly #taken: Uint8Array;

  private constructor(page: Page, hall: Hall, taken: Uint8Array) {
    this.page = page;
    this.hall = hall;
    this.map = page.locator('[data-camera]');
    this.popover = page.locator(':popover-open');
    this.#taken = taken;
  }

  /** Opens an event at its first showing, or at another by its place in the calendar. */
  static async open(page: Page, hash: string, { lang = 'en', showing = 0 } = {}) {
    const get = (address: string) => page.request.get(address, { failOnStatusCode: true });
    const showings = await (await get(`/api/scheme/sessions?hash=${hash}`)).json();
    const { calendar_id, event_day, event_time } = showings.at(showing);
    const query = new URLSearchParams({ hash, calendar_id, lang });
    const answer = await (await get(`/api/scheme/map?${query.toString()}`)).json();
    const hall = parseScheme({
      ...answer,
      svg: await (await get(answer.svg)).text(),
      seat_numbers: await (await get(answer.seat_numbers)).body(),
    });
    const when = showings.length > 1 ? `/${event_day}/${event_time}` : '';
    await page.goto(`/scheme/${hash}${when}?lang=${lang}`);
    const screen = new HallOnScreen(page, hall, Buffer.from(answer.taken, 'base64'));
    // The map's tools and the fonts come after the seats, and may cover or move them.
    await page.locator('[data-minimap]').waitFor({ state: 'attached' });
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    await screen.atRest();
    return screen;
  }

  /** Neighbours in one row that were free when the screen was opened, from about mid-hall. */
  freeSeats(count: number): number[] {
    const { firstSeat } = this.hall.rows;
    for (let row = firstSeat.length >> 1; row < firstSeat.length - 1; row++) {
      let run: number[] = [];
      for (let seat = firstSeat[row]; seat < firstSeat[row + 1]; seat++) {
        run = isTaken(this.#taken, seat) ? [] : [...run, seat];
        if (run.length === count) return run;
      }
    }
    throw new Error(`No ${count} free seats together`);
  }

  nameOf(seat: number): string {
    const { sector, row, seat: number } = labelsOf(this.hall, seat);
    return [sector, row && `row ${row}`, `seat ${number}`].filter(Boolean).join(', ');
  }

  async atRest() {
    // A gesture shows in `aria-busy` from its first frame.
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    // A failing try of `expect` would walk the whole page, in a task that benchmarks count.
    await this.page.locator('[data-camera][aria-busy=false]').waitFor({ state: 'attached' });
  }

  async seatRadius() {
    return this.hall.seatRadius * (await this.#camera()).k;
  }

  /** In the window's coordinates. */
  async pointOf(id: number): Promise<Point> {
    const { seats, standing } = this.hall;
    const at =
      id < seats.count
        ? { x: seats.x[id], y: seats.y[id] }
        : boxCentre(boxOfPoints(standing[id - seats.count].outline));
    const { x, y, k } = await this.#camera();
    const box = (await this.map.boundingBox())!;
    return { x: box.x + at.x * k + x, y: box.y + at.y * k + y };
  }

  /** What is on screen, as a function from a point of the window to `#rrggbb`. */
  async colours() {
    const { data, width } = PNG.sync.read(await this.page.screenshot({ scale: 'css' }));
    return ({ x, y }: Point) => {
      const at = 4 * (Math.floor(y) * width + Math.floor(x));
      return `#${data.subarray(at, at + 3).toString('hex')}`;
    };
  }

  /** The seats that are grey on screen: taken, or left out by a filter. */
  async seatsDrawnTaken() {
    await this.atRest();
    const grey = await this.page.evaluate(() =>
      getComputedStyle(document.body).getPropertyValue('--map-taken'),
    );
    const colourAt = await this.colours();
    const { x, y, k } = await this.#camera();
    const box = (await this.map.boundingBox())!;
    const { seats, seatRadius } = this.hall;
    // A number or a mark covers some of these points, but never all.
    const around = [-0.5, 0, 0.5].flatMap((across) => [-0.5, 0, 0.5].map((down) => [across, down]));
    return [...seats.x.keys()].filter((seat) =>
      around.some(([across, down]) => {
        const point = {
          x: box.x + x + (seats.x[seat] + across * seatRadius) * k,
          y: box.y + y + (seats.y[seat] + down * seatRadius) * k,
        };
        return colourAt(point) === grey;
      }),
    );
  }

  /** Taps a place until its popover opens: far out, taps zoom in. */
  async pick(id: number) {
    if (await this.popover.isVisible()) await this.page.keyboard.press('Escape');
    for (let taps = 0; taps < 8; taps++) {
      await this.bringIntoView(id);
      const isClose = (await this.seatRadius()) >= PICKABLE_RADIUS;
      const { x, y } = await this.pointOf(id);
      const byTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
      await (byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      if (isClose || id >= this.hall.seats.count) break;
      await this.atRest();
      if (await this.popover.isVisible()) break;
    }
    await expect(this.popover).toBeVisible();
  }

  async add(...seats: number[]) {
    for (const seat of seats) {
      await this.pick(seat);
      await this.popover.locator('[data-main]').click();
    }
  }

  async #camera() {
    const [x, y, k] = (await this.map.getAttribute('data-camera'))!.split(' ').map(Number);
    return { x, y, k };
  }

  /** Drags the map until nothing lies over the place. */
  async bringIntoView(id: number) {
    const box = (await this.map.boundingBox())!;
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    for (let drags = 0; drags < 20; drags++) {
      const { x, y } = await this.pointOf(id);
      // In halves of the map's size.
      const dx = Math.abs(x - centre.x) / (box.width / 2);
      const dy = Math.abs(y - centre.y) / (box.height / 2);
      const distance = Math.max(dx, dy);
      const isUncovered = await this.map.evaluate(
        (map, at) => document.elementFromPoint(at.x, at.y) === map,
        { x, y },
      );
      if (distance < 0.98 && isUncovered) return;
      const share = Math.min(1, 0.6 / distance);
      await this.page.mouse.move(centre.x, centre.y);
      await this.page.mouse.down();
      await this.page.mouse.move(
        centre.x - (x - centre.x) * share,
        centre.y - (y - centre.y) * share,
        { steps: 3 },
      );
      await this.page.mouse.up();
      await this.atRest();
    }
  }
}
