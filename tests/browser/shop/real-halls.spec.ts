import { resolve } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { answerBank, button, expectHolds, expectTickets, placeOrder } from './buyer.ts';
import { startDemoShop } from './demo-shop.ts';
import { test } from './fixtures.ts';
import { HallOnScreen } from './hall-on-screen.ts';

/** A test against a shop that has this real plan on sale. Skipped without REAL_PLANS. */
function testWith(name: string, title: string, body: (page: Page) => Promise<void>) {
  const folder = process.env.REAL_PLANS;
  const withHall = test.extend({
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    baseURL: async ({}, provide) => {
      const shop = await startDemoShop('--hall', resolve(folder, name));
      await provide(shop.origin);
      await shop.stop();
    },
  });
  if (folder) withHall(title, ({ page }) => body(page));
  else withHall.skip(title, () => {});
}

/** Counts the pixels of the map that are neither its ground nor within `reach` pixels of a seat. */
async function survey(screen: HallOnScreen, reach: number) {
  // The page's content policy refuses the style that a screenshot could add.
  const setControls = (visibility) =>
    screen.page.locator('button, div:has(> button)').evaluateAll((all, value) => {
      for (const control of all) control.style.visibility = value;
    }, visibility);
  await setControls('hidden');
  const { data, width, height } = PNG.sync.read(await screen.map.screenshot());
  await setControls('');
  const [dx, dy, k] = (await screen.map.getAttribute('data-camera'))!.split(' ').map(Number);
  const isInked = (pixel: number) =>
    [0, 1, 2].some(
      (channel) => Math.abs(data[4 * pixel + channel] - data[4 * width + 4 + channel]) > 8,
    );

  const { seats } = screen.hall;
  const nearSeat = new Uint8Array(width * height);
  let seatsDrawn = 0;
  for (let seat = 0; seat < seats.count; seat++) {
    const centre = Math.floor(seats.y[seat] * k + dy) * width + Math.floor(seats.x[seat] * k + dx);
    if (isInked(centre)) seatsDrawn++;
    for (let row = -reach; row <= reach; row++) {
      nearSeat.fill(1, centre + row * width - reach, centre + row * width + reach + 1);
    }
  }
  const backdropPixels = nearSeat.filter((near, pixel) => !near && isInked(pixel)).length;
  return { seatsDrawn: seatsDrawn / seats.count, backdrop: backdropPixels / nearSeat.length };
}

testWith(
  'bil24-riga-arena.svg',
  'a seat is bought in Arena Riga, drawn on its backdrop',
  async (page) => {
    const riga = await HallOnScreen.open(page, 'hall');
    expect(riga.hall.seats.count).toBe(5149);
    expect(riga.hall.sectors).toHaveLength(20);
    expect(riga.hall.rows.label).toHaveLength(266);
    const drawn = await survey(riga, 4);
    expect(drawn.seatsDrawn).toBeGreaterThan(0.97);
    expect(drawn.backdrop).toBeGreaterThan(0.03);

    const seats = riga.freeSeats(1);
    await riga.add(...seats);
    await placeOrder(page);
    await answerBank(page, 'Pay');
    await expectTickets(page, seats);
  },
);

testWith('pbilet-luzhniki.json', 'Luzhniki is drawn, and its seats can be picked', async (page) => {
  const luzhniki = await HallOnScreen.open(page, 'hall');
  expect(luzhniki.hall.seats.count).toBe(77_415);
  expect((await survey(luzhniki, 0)).seatsDrawn).toBeGreaterThan(0.97);

  const seats = [100, 77_000];
  for (const seat of seats) {
    await luzhniki.add(seat);
    await button(page, 'Show the whole hall').click();
    await luzhniki.atRest();
  }
  await expectHolds(page, seats);
});
