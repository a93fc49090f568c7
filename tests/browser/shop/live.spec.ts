import { expect } from '@playwright/test';
import { button, expectHolds } from './buyer.ts';
import { UNREACHABLE } from './fixtures.ts';
import { HallOnScreen } from './hall-on-screen.ts';
import { BALCONY, test } from './studio.ts';

const expectGrey = (screen, seats) => expect.poll(() => screen.seatsDrawnTaken()).toEqual(seats);
const isStream = (request) => request.url().includes('/api/scheme/live');

test('two buyers see each other’s holds, and one that was offline is exact on return', async ({
  page,
  studio,
  rival,
  event,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(UNREACHABLE);
  const theirs = await HallOnScreen.open(rival, event);
  await theirs.add(24, 25);
  await studio.add(BALCONY + 4);
  await expectGrey(studio, [24, 25]);
  await expectGrey(theirs, [BALCONY + 4]);
  await expect(button(page, '₽100 58 left')).toBeVisible();
  await expect(button(page, '14:00')).toHaveAccessibleDescription('87 left');

  await context.setOffline(true);
  await expect(page.getByText('No connection')).toBeVisible();
  await button(rival, `Remove ${theirs.nameOf(24)}`).click();
  await theirs.add(33, 36);
  await expectHolds(rival, [25, 33, 36]);
  expect(await studio.seatsDrawnTaken()).toEqual([24, 25]);

  await context.setOffline(false);
  await expectGrey(studio, [25, 33, 36]);
  await expect(page.getByText('No connection')).toBeHidden();
  await expect(button(page, '₽100 57 left')).toBeVisible();
});

test('a hidden tab does not stream, and catches up when it is shown', async ({
  page,
  event,
  neighbour,
}) => {
  const streams = new Set();
  page.on('request', (request) => isStream(request) && streams.add(request));
  page.on('requestfailed', (request) => streams.delete(request));
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  const studio = await HallOnScreen.open(page, event);
  await expect.poll(() => streams.size).toBe(1);
  await setHidden(true);
  await expect.poll(() => streams.size).toBe(0);
  await neighbour([12, 13]);
  await setHidden(false);
  await expectGrey(studio, [12, 13]);
});

test('a gap in the changes loads the snapshot again', async ({ page, event, neighbour }) => {
  const change = { from: 1000, version: 1001, taken: [44], freed: [], standing: [], quant: 0 };
  let send;
  const held = new Promise((resolve) => (send = resolve));
  const body = `event: change\ndata: ${JSON.stringify(change)}\n\n`;
  await page.route(
    '**/api/scheme/live?*',
    (route) => held.then(() => route.fulfill({ contentType: 'text/event-stream', body })),
    { times: 1 },
  );
  const studio = await HallOnScreen.open(page, event);
  await neighbour([12]);
  const reloaded = page.waitForRequest('**/api/scheme/map?*');
  send();
  await reloaded;
  await expectGrey(studio, [12]);
});

test('an open popover says so when its seat goes', async ({ studio, neighbour }) => {
  await studio.pick(24);
  await neighbour([24]);
  await expect(studio.popover).toContainText('unavailable');
  await neighbour([24], 0);
  await expect(button(studio.popover, 'Add to cart')).toBeVisible();
});
