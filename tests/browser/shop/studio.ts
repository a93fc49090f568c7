import { PNG } from 'pngjs';
import { buildHall, SEAT_MARKS } from '../../../scheme-engine/model/index.ts';
import { startDemoShop } from './demo-shop.ts';
import { test as base } from './fixtures.ts';
import { HallOnScreen } from './hall-on-screen.ts';

/** Stalls rows 1 to 6 are seats 0 to 59, at ₽100. Balcony rows 1 to 3 are 60 to 89, at ₽40. */
export const BALCONY = 60;
/** The first seat of the last row of the stalls. Its companion seat is next to it. */
export const WHEELCHAIR = 50;
export const RESTRICTED = 89;

const MARKS = {
  [WHEELCHAIR]: SEAT_MARKS.wheelchair,
  [WHEELCHAIR + 1]: SEAT_MARKS.companion,
  [RESTRICTED]: SEAT_MARKS.restricted,
};

const rows = (count, firstSeat, top, zone) =>
  Array.from({ length: count }, (_, row) => ({
    label: String(row + 1),
    seats: Array.from({ length: 10 }, (_, i) => ({
      x: 2.5 * i,
      y: top + 3 * row,
      label: String(i + 1),
      zone,
      marks: MARKS[firstSeat + 10 * row + i],
    })),
  }));

const hall = buildHall({
  backdrop: '',
  seatRadius: 1,
  stage: { minX: 2, minY: -9, maxX: 20.5, maxY: -5 },
  standing: [],
  sectors: [
    { name: 'Stalls', floor: 'Ground', rows: rows(6, 0, 0, 'A') },
    { name: 'Balcony', floor: 'Upstairs', rows: rows(3, BALCONY, 28, 'B') },
  ],
});

/** Seats 0 to 9 in zone A, and a standing area in zone B. */
const club = buildHall({
  backdrop: '',
  seatRadius: 1,
  sectors: [{ name: 'Stalls', rows: rows(1, 0, 0, 'A') }],
  standing: [
    {
      name: 'Dance floor',
      capacity: 20,
      zone: 'B',
      outline: [
        { x: 0, y: 5 },
        { x: 22, y: 5 },
        { x: 22, y: 15 },
        { x: 0, y: 15 },
      ],
    },
  ],
});
export const DANCE_FLOOR = 10;

const eventOf = (key, terms) => ({
  key,
  venue: 'studio',
  hall: 'studio',
  title: 'A Play',
  summary: '',
  ageFrom: 0,
  ticketLimit: 20,
  cards: ['bank'],
  ticketTypes: [
    { key: 'adult', name: 'Adult' },
    { key: 'child', name: 'Child', percent: 50 },
  ],
  prices: { A: { price: 10_000 }, B: { price: 4000 } },
  showings: ['14:00', '19:00'].map((time) => ({ startsAt: `2099-05-01 ${time}` })),
  ...terms,
});

/** It only grows, since an event with orders cannot be taken out. */
const catalog = {
  shop: { name: 'Studio', languages: ['en'], currency: 'RUB', rules: [], consents: [] },
  venues: { studio: { name: 'Studio', address: '1 Side Street', timeZone: 'UTC' } },
  halls: { studio: { hall, photos: { Balcony: 'view' } }, club: { hall: club } },
  images: { view: { type: 'image/png', body: PNG.sync.write(new PNG({ width: 30, height: 20 })) } },
  events: [],
};

/** A small hall whose every seat is known, with a new event, and so empty, for each test. */
export const test = base.extend({
  shop: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, provide) => {
      const shop = await startDemoShop();
      await provide(shop);
      await shop.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  /** Fields of the event that differ from the usual. */
  terms: [{}, { option: true }],
  event: async ({ shop, terms }, provide) => {
    const key = `play-${catalog.events.length}`;
    catalog.events.push(eventOf(key, terms));
    await shop.apply(catalog);
    await provide(key);
  },
  studio: async ({ page, event }, provide) => provide(await HallOnScreen.open(page, event)),
  /** Sets what a buyer without a browser holds: `neighbour([1, 2])`, and later `neighbour([1], 0)`. */
  neighbour: async ({ request, event }, provide) => {
    const [{ calendar_id }] = await (
      await request.get(`/api/scheme/sessions?hash=${event}`)
    ).json();
    const { token } = await (await request.get('/api/token')).json();
    await provide(async (seats, quantity = 1) => {
      await request.post('/api/cart/update', {
        headers: { 'X-CSRF-TOKEN': token },
        data: { tickets: seats.map((seat_id) => ({ calendar_id, seat_id, quantity })) },
        failOnStatusCode: true,
      });
    });
  },
});
