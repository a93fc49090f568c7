import { expect } from '@playwright/test';
import { selectAll } from '../../../scheme-engine/edit/index.ts';
import { importHall, readMapping } from '../../../scheme-engine/import/index.ts';
import { indexOf, labelsOf, SEAT_MARKS } from '../../../scheme-engine/model/index.ts';
import { expectAccessible, PHONE, test, UNREACHABLE } from '../shop/fixtures.ts';
import { Clerk } from './clerk.ts';
import { CUT_SHORT, FAULTY_LIST, file, labelled, SECTORS, studio } from './drawings.ts';

const seatAt = (hall, x, y) => indexOf(hall).nearest({ x, y }, 2)!;
const ticketAt = (hall, x, y) => Object.values(labelsOf(hall, seatAt(hall, x, y))).join(' ');
const ticketsOf = (hall) =>
  selectAll(hall)
    .map((id) => JSON.stringify(labelsOf(hall, id)))
    .sort();

test('a bare drawing becomes a valid hall using only the preview', async ({ page }) => {
  const posts: string[] = [];
  page.on('request', (request) => {
    if (request.method() !== 'GET') posts.push(new URL(request.url()).pathname);
  });
  const clerk = new Clerk(page);
  await clerk.start(studio());
  await expect(clerk.counts).toContainText('57 seats');
  await expect(page.getByRole('heading', { name: 'The labels are a guess' })).toBeVisible();
  await expectAccessible(page);
  await clerk.button('Export').click();
  await expect(page.getByText('First settle the problems')).toBeVisible();
  await expect(clerk.button('Download the hall')).toBeHidden();

  await clerk.click('Shape', [200, 390]);
  await clerk.button('This is the stage').click();
  await clerk.click('Shape', [200, 320]);
  await page.getByLabel('Name', { exact: true }).fill('Pit');
  await expectAccessible(page);
  await clerk.set('Capacity', '60');

  await clerk.click('Seat', [40, 400]);
  await clerk.button('Remove from the hall').click();

  await clerk.dragRound('Lasso', [70, 150], [330, 270]);
  await clerk.set('Sector name', 'Stalls');
  await expect(page.getByRole('heading', { name: '1 sector, 4 rows, 40 seats' })).toBeVisible();
  const seatNumbers = await clerk.unfold('Seat numbers');
  await seatNumbers.getByLabel('Direction').selectOption('From the middle, odd on the left');
  await expect(seatNumbers.getByRole('status')).toHaveText('9 7 5 3 1 2 4 6 8 10');
  await clerk.button('Number the seats').click();

  await clerk.click('Sector', [130, 50]);
  await clerk.set('Sector name', 'Balcony');
  await (await clerk.unfold('Row numbers')).getByLabel('Start at').fill('A');
  await clerk.button('Number the rows').click();
  await seatNumbers.getByLabel('Direction').selectOption('Left to right');
  await clerk.button('Number the seats').click();
  await clerk.unfold('Price zone and floor');
  await clerk.set('Price zone', 'Cheap');
  await clerk.set('Floor', 'Upstairs');

  await clerk.click('Row', [90, 170]);
  await clerk.unfold('Access and view');
  await page.getByLabel('Wheelchair space', { exact: true }).click();
  await expect(page.getByLabel('Wheelchair space', { exact: true })).toBeChecked();
  await expectAccessible(page);

  await clerk.button('See problems').click();
  await clerk.button('The labels match the hall').click();
  await clerk.button('Go to export').click();
  await expectAccessible(page);
  const hallFile = await clerk.download('Download the hall');
  const mapping = await clerk.download('Download the mapping');
  const list = await clerk.download('Download the seat list');

  const { hall, problems } = importHall(hallFile.buffer, hallFile.name);
  expect(problems).toEqual([]);
  expect(hall.seats.count).toBe(56);
  expect(hall.stage).toEqual({ minX: 110, minY: 370, maxX: 290, maxY: 415 });
  expect(hall.standing).toMatchObject([{ name: 'Pit', capacity: 60 }]);
  // The stage is at the bottom, so the audience's left is the drawing's right.
  expect(ticketAt(hall, 310, 248)).toBe('Stalls 1 9');
  expect(ticketAt(hall, 170, 170)).toBe('Stalls 4 2');
  expect(ticketAt(hall, 270, 76)).toBe('Balcony A 1');
  expect(ticketAt(hall, 130, 50)).toBe('Balcony B 8');
  expect(hall.zones[hall.seats.zone[seatAt(hall, 130, 50)]]).toBe('Cheap');
  expect(hall.sectors.find(({ name }) => name === 'Balcony')?.floor).toBe('Upstairs');
  expect(hall.seats.marks.filter((marks) => marks === SEAT_MARKS.wheelchair)).toHaveLength(10);
  expect(ticketsOf(importHall(list.buffer, list.name).hall)).toEqual(ticketsOf(hall));

  // The mapping does the same for the command line, even once the balcony has grown.
  const grown = importHall(studio({ balconySeats: 9 }).buffer, '', readMapping(mapping.buffer));
  expect(grown.problems.filter(({ blocks }) => blocks)).toEqual([]);
  expect(ticketAt(grown.hall, 130, 50)).toBe('Balcony B 9');
  // The file stays in the browser: only the bar above the preview calls, to see who is signed in.
  expect([...new Set(posts)]).toEqual(['/api/staff/session']);
});

test('shapes stop being seats and become seats again, with undo and redo', async ({ page }) => {
  const clerk = new Clerk(page);
  await clerk.start(studio());
  await clerk.click('Shape', [90, 170]);
  await expect(page.getByRole('heading', { name: '57 shapes like this' })).toBeVisible();
  await clerk.button('Shapes like this are not seats').click();
  await expect(clerk.counts).not.toContainText('57 seats');

  await page.keyboard.press('Control+z');
  await expect(clerk.counts).toContainText('57 seats');
  await expect(clerk.button('Undo')).toBeDisabled();
  await clerk.button('Redo').click();
  await expect(clerk.counts).not.toContainText('57 seats');

  await clerk.click('Shape', [90, 170]);
  await clerk.button('Shapes like this are seats').click();
  await expect(clerk.counts).toContainText('57 seats');
});

test('another proposal relabels the sample seats', async ({ page }) => {
  const clerk = new Clerk(page);
  await clerk.start(labelled());
  await clerk.click('Seat', [40, 40]);
  await expect(page.getByRole('heading', { name: 'Stalls, row 1, seat 1' })).toBeVisible();

  await clerk.button('See problems').click();
  const other = page.getByRole('radio', { name: /Seat: “data-place”/ }).first();
  await other.click();
  await expect(other).toBeChecked();
  await expectAccessible(page);
  await clerk.button('Correct').click();
  await expect(page.getByRole('heading', { name: 'Stalls, row 1, seat 8' })).toBeVisible();
});

test('a problem zooms to its seat, and goes once the seat is renamed', async ({ page }) => {
  const clerk = new Clerk(page);
  await clerk.start(FAULTY_LIST);
  const before = await clerk.camera();
  await clerk.button('Stalls, row 18, seat 30').click();
  await expect.poll(async () => (await clerk.camera()).k).toBeGreaterThan(1.3 * before.k);
  await clerk.set('Seat label', '31');
  await expect(page.getByText('The hall is ready for sale')).toBeVisible();
});

test('capacities are typed one after another, and each goes to its own area', async ({ page }) => {
  const clerk = new Clerk(page);
  await clerk.start(SECTORS);
  await page.getByLabel('Capacity: Middle', { exact: true }).fill('20');
  await clerk.set('Capacity: Left', '10');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Capacity: Right', { exact: true })).toBeFocused();
  await page.keyboard.type('30\n');
  await expect(page.getByRole('table').first()).toContainText(/Left—10.*Middle—20.*Right—30/);
});

test('saved work opens as it was left, and carries over to a new drawing', async ({ page }) => {
  const clerk = new Clerk(page);
  await clerk.start(studio());
  await clerk.dragRound('Outline', [100, 290], [300, 350]);
  await page.getByLabel('Name', { exact: true }).fill('Pit');
  await clerk.set('Capacity', '60');

  await clerk.choose('Open…', labelled());
  await expect(page.getByRole('dialog')).toContainText('not saved');
  await clerk.button('Close').click();
  const work = await clerk.download('Save work');
  expect(work.name).toBe('studio.parterre');

  await clerk.start(work);
  await expect(page.getByRole('heading', { name: 'studio.svg' })).toBeVisible();
  await expect(clerk.counts).toContainText('57 seats, 1 standing area');

  await clerk.button('Export').click();
  await clerk.unfold('Has the drawing changed?');
  await clerk.choose('Open a new version…', studio({ name: 'new.svg', balconySeats: 9 }));
  await expect(clerk.counts).toContainText('59 seats, 1 standing area');

  await clerk.button('Correct').click();
  await clerk.button('Take back: Standing area: Pit').click();
  await expect(clerk.counts).not.toContainText('standing');
});

test('a broken file is explained in the page’s language, and the open plan stays', async ({
  page,
}) => {
  const clerk = new Clerk(page);
  await page.goto('/preview?lang=ru');
  await expect(clerk.button('Выбрать файл')).toBeVisible();
  await expectAccessible(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'studio.svg'));
    return dragged;
  }, studio().buffer.toString());
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
  await expect(clerk.counts).toContainText('57 мест');

  await clerk.choose('Открыть…', CUT_SHORT);
  await expect(page.getByRole('dialog')).toContainText(
    /cut\.svg.*повреждён или обрывается.*Строка 3/,
  );
  await page.keyboard.press('Escape');
  await expect(clerk.counts).toContainText('57 мест');
});

test('a mapping applies when it is dropped with its plan, and a wrong one changes nothing', async ({
  page,
}) => {
  const mapping = (edit) =>
    file('list.mapping.json', JSON.stringify({ version: 1, edits: [edit] }));
  const clerk = new Clerk(page);
  await clerk.start(mapping({ do: 'remove', where: [{ row: '18' }] }), FAULTY_LIST);
  await expect(clerk.counts).toContainText('760 seats');

  await page.requestGC();
  await clerk.choose('Open…', mapping({ do: 'remove', where: [{ row: 1 }] }));
  await expect(page.getByRole('dialog')).toContainText(
    /mapping file is not valid.*edits.0.where.0.row/,
  );
  await page.keyboard.press('Escape');
  await expect(clerk.counts).toContainText('760 seats');
  await expect(clerk.button('Undo')).toBeDisabled();
});

test('loading shows its progress and can be cancelled, and a cut network is told', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(UNREACHABLE);
  const clerk = new Clerk(page);
  await page.goto('/preview?lang=en');
  await page.route('**/plan-worker*', () => {});
  await clerk.choose('Choose a file', studio());
  await expect(page.getByRole('progressbar', { name: 'Reading studio.svg…' })).toBeVisible();
  await clerk.button('Cancel').click();

  await page.route('**/plan-worker*', (route) => route.abort());
  await clerk.choose('Choose a file', studio());
  await expect(page.getByRole('dialog')).toContainText('studio.svg could not be opened');
});

test('the hall can be seen half sold and at the size of a phone', async ({ page }) => {
  const clerk = new Clerk(page);
  await clerk.start(FAULTY_LIST);
  const unsold = await clerk.map.screenshot();
  await page.getByLabel('Half sold').check();
  await clerk.atRest();
  expect((await clerk.map.screenshot()).equals(unsold)).toBe(false);
  await page.getByLabel('Phone size').check();
  expect((await clerk.map.boundingBox())?.width).toBe(390);
});

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('a place can be found and corrected without the map', async ({ page }) => {
    const clerk = new Clerk(page);
    await clerk.start(FAULTY_LIST);
    await expectAccessible(page);
    await clerk.button('Correct').click();
    const finder = page.getByRole('group', { name: 'Find a place' });
    await finder.getByLabel('Sector').selectOption({ label: 'Stalls' });
    await finder.getByLabel('Row').selectOption({ label: '18' });
    await clerk.unfold('Seat numbers');
    await clerk.button('Number the seats').click();
    await expect(page.getByText('The hall is ready for sale')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
