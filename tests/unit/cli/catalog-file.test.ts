import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { readCatalogFile } from '../../../src/cli/catalog-file.ts';
import { describeCatalog } from '../../../src/cli/catalog-sources.ts';
import { starterCatalog, starterHall } from '../../../src/cli/starter-shop.ts';
import { planCatalog } from '../../../src/server/catalog/plan-showings.ts';
import { openDatabase } from '../../../src/server/database/open-database.ts';
import { test } from '../../support/fixtures.ts';
import { START } from '../../support/test-catalog.ts';

const STARTER = starterCatalog(START, 'Europe/Berlin');

/** The catalog that a file describes, or what is said of its mistakes. */
async function read(folder: string, text: string | Buffer) {
  await writeFile(join(folder, 'shop.yaml'), text);
  await writeFile(join(folder, 'hall.csv'), starterHall());
  const db = await openDatabase({ file: ':memory:' });
  let file: Awaited<ReturnType<typeof readCatalogFile>>;
  try {
    file = await readCatalogFile(join(folder, 'shop.yaml'));
    const catalog = await describeCatalog(db, file.content, folder);
    planCatalog(catalog);
    return catalog;
  } catch (error: any) {
    return (
      error.mistakes?.map((mistake: any) => file.describe(mistake)).join('\n') ?? error.message
    );
  } finally {
    await db.destroy();
  }
}

test.for([
  ['ageFrom: 12', 'agefrom: 12', 'events[0].agefrom: is not a field that Parterre knows'],
  ['ageFrom: 12', 'ageFrom: twelve', 'events[0].ageFrom: must be a whole number from 0 to 99'],
  ['price: 2500', 'price: 25.005', 'events[0].prices.Front.price: must be a sum of money'],
  ['price: 2500', 'price: 2.500', 'events[0].prices.Front.price: must be a sum of money'],
  ['price: 2500', 'price: 2,500', '"500" stands alone'],
  ['en: Our first play', 'en: Love, again', '"again" stands alone'],
  ['percent: 50 }\n    prices', 'percent:50 }\n    prices', '"percent:50" stands alone'],
  ['until: 2030-04-30', 'until: 2030-04-31', 'events[1].showings[0].repeat.until: must be a date'],
  [
    'on: [sat, sun]',
    'except: [2030-16-03]',
    'events[1].showings[0].repeat.except[0]: must be a date',
  ],
  ['until: 2030-04-30', 'until: 2030-03-08', 'events[1].showings[0].repeat: gives no showing'],
  ['2030-03-08 12:00', '2030-02-30 12:00', 'events[1].showings[0].startsAt: there is no day'],
  [
    'currency: RUB',
    'promoCodes: [{ code: WINTER, off: 5%, from: 2030-12-01, until: 2030-02-28 }]',
    'shop.promoCodes[0]: ends before it begins',
  ],
  ['Front: {', 'Frunt: {', 'events[0].prices.Frunt: there is no zone "Frunt"; there are "Front"'],
  ['fee: 5%', 'fee: 105%', 'events[0].fee: must be a sum or a percentage'],
  ['currency: RUB', 'currency: EUR', 'shop.currency: must be one of'],
  ['Europe/Berlin', 'Europe/Nowhere', 'venues.main.timeZone: must be a time zone'],
  ['key: tour', 'key: play ', 'events[1].key: is used twice'],
  ['hall: main', 'hall: small', 'events[0].hall: "small" is not among the halls'],
  [
    '2030-03-16 19:00',
    '2030-03-31 02:30',
    'events[0].showings[1].startsAt: clocks in Europe/Berlin never show',
  ],
  [
    '2030-03-16 19:00',
    '15.03.2030 19:00',
    'events[0].showings[1]: the event already has a showing',
  ],
  ['required: true', 'required: yes', 'shop.consents[0].required: must be true or false'],
  ['ageFrom: 12', 'infoUrl: javascript:x', 'events[0].infoUrl: must begin with https://'],
  ['ageFrom: 12', 'ageFrom: 12: 3', 'not valid YAML'],
  ['ageFrom: 12', 'venue:  main', 'not valid YAML: Map keys must be unique'],
])('%s written as %s is reported with its line', async ([from, to, cause], { folder }) => {
  const line = STARTER.slice(0, STARTER.indexOf(from)).split('\n').length;
  expect(await read(folder, STARTER.replace(from, to))).toContain(`shop.yaml:${line}: ${cause}`);
});

test.for([
  ['file: hall.csv', 'file: gone.csv', 'halls.main: There is no file'],
  ['file: hall.csv', 'published: big', 'halls.main: no hall has been published as "big"'],
  ['    venue: main\n', '', 'events[0].venue: is missing'],
  [STARTER, '', 'a catalog has the fields'],
  ['events:', 'images: { logo: hall.csv }\nevents:', 'images.logo: must be a JPEG'],
])('mistake %# is named', async ([from, to, cause], { folder }) => {
  expect(await read(folder, STARTER.replace(from, to))).toContain(cause);
});

test('what looks like a number keeps its spelling', async ({ folder }) => {
  const { shop, events } = await read(
    folder,
    STARTER.replace(
      'currency: RUB',
      'contacts: +74950000000\n  bonusPercent: 2.50\n  promoCodes: [{ code: 0070, off: 10.50 }]',
    ).replace('ageFrom: 12', 'ageFrom: 06'),
  );
  expect(shop).toMatchObject({
    contacts: '+74950000000',
    bonusPercent: 2.5,
    promoCodes: [{ code: '0070', off: { amount: 1050 } }],
  });
  expect(events[0].ageFrom).toBe(6);
});

test('aliases that multiply are refused', async ({ folder }) => {
  const levels = Array.from(
    { length: 9 },
    (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`).join()}]`,
  );
  expect(await read(folder, ['a0: &a0 [x]', ...levels].join('\n'))).toContain(
    'aliases cannot be followed',
  );
});

test('a file as people save and spell it reads as the clean one', async ({ folder }) => {
  const clean = await read(folder, STARTER);
  const saved = `\uFEFF${STARTER}`
    .replace('2030-03-15 19:00', '15.3.2030 19:00')
    .replace('2030-03-16 19:00', '2030-03-16T19:00:00')
    .replace('2030-03-08 12:00', '2030/3/8 12:00')
    .replace('currency: RUB', 'currency: rub')
    .replace('ageFrom: 12', 'ageFrom: "12"')
    .replace('price: 2500', 'price: "2 500,00"')
    .replace('fee: 5%', 'fee: 5,0 %\n    note:')
    .replaceAll('\n', '\r\n');
  expect(clean.events).toHaveLength(2);
  expect(await read(folder, saved)).toEqual(clean);
});
