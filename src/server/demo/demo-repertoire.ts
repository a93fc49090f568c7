import type {
  EventDescription,
  LocalTime,
  ShowingDescription,
} from '../catalog/description/index.ts';
import * as texts from './demo-repertoire-texts.ts';
import { STANDARD_CATEGORY } from './demo-texts.ts';
import { STALLS } from './halls/theatre-names.ts';

const KOPECKS = 100;
const STAND_UP_PLACES = 90;

export type Slot = readonly [daysAhead: number, time: string, shareSold: number];

export interface Season {
  readonly dayAhead: (days: number, time: string) => LocalTime;
  /** Showings in the theatre, at such a share of its usual prices. */
  readonly inTheatre: (
    share: number,
    slots: readonly Slot[],
  ) => Pick<EventDescription, 'venue' | 'showings'>;
}

type Entry = Omit<EventDescription, 'ageFrom' | 'ticketLimit' | 'cards'> &
  Partial<EventDescription>;

const admission = (venue: string, places: number, roubles: number) => ({
  venue,
  quotas: { main: places },
  prices: { main: { category: STANDARD_CATEGORY, price: roubles * KOPECKS } },
});

/** The events that fill the poster. docs/demo.md says what each of them shows. */
export function repertoire({ dayAhead, inTheatre }: Season): EventDescription[] {
  const on = (time: string, ...days: number[]): ShowingDescription[] =>
    days.map((ahead) => ({ startsAt: dayAhead(ahead, time) }));

  const entries: Entry[] = [
    {
      key: 'opera',
      ...texts.OPERA,
      ...inTheatre(1.2, [
        [8, '19:00', 0.45],
        [15, '19:00', 0.2],
      ]),
      sectorPrices: [
        {
          sector: STALLS.ru,
          rows: ['1', '2', '3'],
          category: texts.FRONT_ROWS,
          price: 11_000 * KOPECKS,
        },
      ],
      noLoneSeats: true,
      minutes: 200,
      ageFrom: 12,
    },
    {
      key: 'ballet',
      ...texts.BALLET,
      ...inTheatre(1.4, [
        [45, '19:00', 0],
        [46, '19:00', 0],
      ]),
      saleOpens: dayAhead(10, '10:00'),
    },
    {
      key: 'inspector',
      ...texts.INSPECTOR,
      ...inTheatre(0.8, [[11, '19:00', 0.35]]),
      signLanguage: true,
      cards: ['bank', 'youth'],
      ageFrom: 12,
    },
    {
      key: 'little-prince',
      ...texts.LITTLE_PRINCE,
      ...inTheatre(0.5, [
        [7, '12:00', 0.25],
        [14, '12:00', 0.1],
      ]),
    },
    {
      key: 'stand-up',
      ...texts.STAND_UP,
      ...admission('arena', STAND_UP_PLACES, 1500),
      showings: [
        {
          startsAt: dayAhead(3, '21:30'),
          soldElsewhere: [{ seatId: 0, quantity: STAND_UP_PLACES }],
        },
      ],
      ageFrom: 18,
    },
    {
      key: 'snow-queen',
      ...texts.SNOW_QUEEN,
      ...admission('theatre', 45, 900),
      showings: on('11:00', 2, 3, 9, 10),
      ageFrom: 0,
    },
    {
      key: 'organ',
      ...texts.ORGAN,
      ...admission('philharmonic', 400, 1400),
      showings: on('23:00', 5, 19),
    },
    {
      key: 'piano',
      ...texts.PIANO,
      ...admission('philharmonic', 900, 2200),
      showings: on('19:00', 8),
      cards: ['bank', 'youth'],
    },
    {
      key: 'dombra',
      ...texts.DOMBRA,
      ...admission('philharmonic', 900, 1200),
      showings: on('19:00', 20),
    },
    {
      key: 'four-seasons',
      ...texts.FOUR_SEASONS,
      ...admission('estate', 140, 2800),
      showings: on('21:00', 4, 11, 25),
    },
    {
      key: 'planetarium',
      ...texts.PLANETARIUM,
      ...admission('museum', 60, 550),
      showings: [...on('11:00', 1, 2, 8, 9), ...on('15:00', 1, 2, 8, 9)],
    },
    {
      key: 'exhibition',
      ...texts.EXHIBITION,
      ...admission('museum', 500, 450),
      showings: on('00:00', 1, 2, 3, 4, 5, 6, 7),
      showsCount: false,
      ageFrom: 0,
    },
    {
      key: 'cruise',
      ...texts.CRUISE,
      venue: 'pier',
      quotas: { main: 70 },
      prices: {
        main: {
          category: STANDARD_CATEGORY,
          price: { passenger: 1100 * KOPECKS, private: 9000 * KOPECKS },
        },
      },
      showings: on('18:30', 2, 4, 6, 8),
      ageFrom: 0,
    },
    {
      key: 'night-run',
      ...texts.NIGHT_RUN,
      ...admission('stadium', 3000, 2000),
      showings: on('22:00', 27),
      ageFrom: 18,
    },
    {
      key: 'cinema',
      ...texts.CINEMA,
      ...admission('museum', 110, 800),
      showings: on('21:00', 6, 20),
    },
    {
      key: 'philharmonic-pass',
      ...texts.PHILHARMONIC_PASS,
      ...admission('philharmonic', 250, 6600),
      showings: on('19:00', 22),
      composition: texts.SYMPHONIES.map((title, i) => ({
        title,
        startsAt: dayAhead(22 + 21 * i, '19:00'),
      })),
    },
    {
      key: 'family-pass',
      ...texts.FAMILY_PASS,
      ...admission('museum', 200, 2900),
      showings: on('00:00', 25),
      subscription: { visits: 6, events: ['little-prince', 'snow-queen', 'planetarium', 'cruise'] },
      ageFrom: 0,
    },
  ];
  return entries.map((entry) => ({ ageFrom: 6, ticketLimit: 8, cards: ['bank'], ...entry }));
}
