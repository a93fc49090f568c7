import { buildHall } from '../../scheme-engine/model/index.ts';
import type {
  CatalogDescription,
  EventDescription,
} from '../../src/server/catalog/description/index.ts';

export const START = Date.parse('2030-03-01T09:00:00Z');

/** Seats 0 to 99 cost 25.00 and a fee of 1.88, seats 100 to 199 cost 10.00, 200 to 209 have no price. */
export const CHEAP_SEAT = 100;
export const UNPRICED_SEAT = 200;
/** Standing areas, at 5.00 and a fee of 0.50: one for 150 people and one for 2. */
export const FLOOR = 210;
export const PIT = 211;
export const TICKETS_ON_SALE = 352;

const rows = (count: number, top: number, zone: string) =>
  Array.from({ length: count }, (_, row) => ({
    label: String(row + 1),
    seats: Array.from({ length: 10 }, (_, i) => ({
      x: i * 3,
      y: top + row * 3,
      label: String(i + 1),
      zone,
    })),
  }));

const outline = (x: number) => [
  { x, y: -20 },
  { x: x + 10, y: -20 },
  { x, y: -10 },
];

export const testHall = (backdrop = '<rect width="30" height="70"/>') =>
  buildHall({
    backdrop,
    seatRadius: 1,
    sectors: [
      { name: 'Stalls', rows: rows(10, 0, 'A') },
      { name: 'Balcony', rows: rows(10, 33, 'B') },
      { name: 'Box', rows: rows(1, 66, 'closed') },
    ],
    standing: [
      { name: 'Floor', capacity: 150, zone: 'floor', outline: outline(0) },
      { name: 'Pit', capacity: 2, zone: 'floor', outline: outline(15) },
    ],
  });

export const PRICES = {
  A: {
    category: { en: 'Best', ru: 'Лучшие' },
    price: 2500,
    fee: { kind: 'percent', percent: 7.5 },
  },
  B: { category: 'Plain', price: 1000 },
  floor: { category: 'Standing', price: 500, fee: { kind: 'amount', amount: 50 } },
} as const;

export const showingAt = (startsAt: string, changes = {}) => ({
  key: startsAt,
  hall: 'main',
  startsAt,
  prices: PRICES,
  ...changes,
});

export const FIRST_NIGHT = '2030-03-10 19:00';
export const SECOND_NIGHT = '2030-03-11 19:00';

/** `changes` apply to the event `play`, which most tests buy. */
export function testCatalog(changes: Partial<EventDescription> = {}): CatalogDescription {
  const common = { venue: 'house', summary: '', ageFrom: 12, showings: [showingAt(FIRST_NIGHT)] };
  return {
    shop: {
      name: 'Test shop',
      languages: ['ru', 'en', 'kz', 'ch'],
      currency: 'RUB',
      rules: [],
      consents: [
        { id: 1, text: 'Terms', required: true },
        { id: 2, text: 'News', required: false },
      ],
    },
    venues: { house: { name: 'The House', address: '1 Main Street', timeZone: 'Asia/Tokyo' } },
    halls: {
      main: {
        hall: testHall(),
        names: { Stalls: { en: 'Stalls', ru: 'Партер' }, Floor: { en: 'Floor', ru: 'Танцпол' } },
      },
    },
    events: [
      {
        ...common,
        key: 'play',
        title: { en: 'A Play', ru: 'Пьеса' },
        ticketLimit: 4,
        cards: ['bank', 'youth'],
        showings: [showingAt(FIRST_NIGHT), showingAt(SECOND_NIGHT)],
        ...changes,
      },
      { ...common, key: 'gala', title: 'A Gala', ticketLimit: 100, cards: ['bank'] },
      { ...common, key: 'lesson', title: 'A Lesson', ticketLimit: 4, cards: ['youth'] },
    ],
  };
}
