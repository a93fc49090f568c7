import { tz } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { format } from 'date-fns/format';
import type {
  EventDescription,
  ShopDetails,
  ShowingDescription,
  VenueDetails,
} from '../catalog/description/index.ts';
import type { Instant } from '../clock.ts';
import * as events from './demo-booking-events.ts';
import { CATEGORIES, say } from './demo-texts.ts';

const TIME_ZONE = 'Europe/Moscow';
const KOPECKS = 100;

export const BOOKING_SHOP: Partial<ShopDetails> = {
  cartMode: true,
  phoneInput: { preferred: ['RU', 'KZ', 'BY', 'CN'] },
  regions: [
    { id: 1, country: 'RU', name: say('Москва', 'Moscow', 'Мәскеу', '莫斯科') },
    { id: 2, country: 'RU', name: say('Татарстан', 'Tatarstan', 'Татарстан', '鞑靼斯坦') },
    { id: 3, country: 'RU', name: say('Другой', 'Another', 'Басқа', '其他') },
    { id: 4, country: 'KZ', name: say('Алматы', 'Almaty', 'Алматы', '阿拉木图') },
    { id: 5, country: 'KZ', name: say('Другой', 'Another', 'Басқа', '其他') },
  ],
};

export const BOOKING_VENUES: Record<string, VenueDetails> = {
  museum: {
    name: say('Музей театра', 'Theatre Museum', 'Театр музейі', '戏剧博物馆'),
    address: say('Гончарная улица, 4', '4 Potters Street', 'Құмырашылар көшесі, 4', '陶匠街 4 号'),
    timeZone: TIME_ZONE,
  },
  estate: {
    name: say('Усадьба «Заречье»', 'Riverside Estate', '«Заречье» мекенжайы', '河畔庄园'),
    address: say('Озёрное шоссе, 30', '30 Lake Road', 'Көл тас жолы, 30', '湖滨公路 30 号'),
    timeZone: TIME_ZONE,
  },
};

const ADMISSION = say('Входной билет', 'Admission', 'Кіру билеті', '入场券');
const TOUR = say('Экскурсия', 'Guided tour', 'Экскурсия', '导览');
const PASS = say(
  'Абонемент на 4 лекции',
  'Pass for 4 lectures',
  '4 дәріске абонемент',
  '四场讲座通票',
);
const LAWN = say('Лужайка', 'Lawn', 'Көгал', '草坪');
const DECKCHAIRS = say('Шезлонги', 'Deckchairs', 'Шезлонгтар', '躺椅');

const GALA_ROUBLES = { A: 9000, B: 7000, C: 5000, D: 3500, E: 2000, F: 1000 };

type Terms = Pick<EventDescription, 'quotas' | 'prices'>;

/** One quota, at one price or at a price for each ticket type. */
function oneQuota(places: number, roubles: number | Record<string, number>, category = ADMISSION) {
  const price =
    typeof roubles === 'number'
      ? roubles * KOPECKS
      : Object.fromEntries(Object.entries(roubles).map(([type, sum]) => [type, sum * KOPECKS]));
  return { quotas: { main: places }, prices: { main: { category, price } } } satisfies Terms;
}

/** The demo's events that show the ways of booking other than picking a seat and paying. */
export function bookingEvents(now: Instant): EventDescription[] {
  const dayAhead = (days: number): string =>
    format(addDays(now, days, { in: tz(TIME_ZONE) }), 'yyyy-MM-dd');
  const on = (time: string, ...days: number[]): ShowingDescription[] =>
    days.map((ahead) => ({ startsAt: `${dayAhead(ahead)} ${time}` }));
  const daily = (days: number, ...times: string[]): ShowingDescription => ({
    startsAt: `${dayAhead(1)} ${times[0]}`,
    repeat: { until: dayAhead(days), times },
  });

  const museumRoubles = {
    adult: 700,
    child: 250,
    student: 400,
    senior: 300,
    infant: 0,
    youth: 500,
  };
  return [
    {
      key: 'museum',
      venue: 'museum',
      ...events.MUSEUM,
      ...oneQuota(120, museumRoubles),
      showings: [
        daily(21, '10:00', '12:00', '14:00', '16:00'),
        // The last hour is cheaper, and takes fewer people.
        { ...daily(21, '18:00'), ...oneQuota(30, { ...museumRoubles, adult: 450 }) },
      ],
    },
    {
      key: 'backstage',
      venue: 'theatre',
      ...events.BACKSTAGE,
      ...oneQuota(30, { guide: 1500, visitor: 600, family: 1900, class: 7000 }, TOUR),
      showings: [daily(10, '11:00', '15:00')],
    },
    {
      key: 'open-rehearsal',
      venue: 'theatre',
      ...events.OPEN_REHEARSAL,
      ...oneQuota(200, 0),
      showings: on('12:00', 5),
    },
    {
      key: 'lecture-pass',
      venue: 'museum',
      ...events.LECTURE_PASS,
      ...oneQuota(300, 2400, PASS),
      showings: on('00:00', 25),
    },
    {
      key: 'lectures',
      venue: 'museum',
      ...events.LECTURES,
      ...oneQuota(80, 900),
      showings: on('19:30', 3, 10, 17, 24, 31, 38),
    },
    {
      key: 'open-air',
      venue: 'estate',
      ...events.OPEN_AIR,
      quotas: { lawn: 1500, deckchairs: 120 },
      prices: {
        lawn: { category: LAWN, price: 1800 * KOPECKS },
        deckchairs: { category: DECKCHAIRS, price: 4200 * KOPECKS },
      },
      fee: { kind: 'percent', percent: 5 },
      showings: on('17:00', 18, 19),
    },
    {
      key: 'youth-lab',
      venue: 'theatre',
      ...events.YOUTH_LAB,
      ...oneQuota(40, 800),
      showings: on('16:00', 6, 13),
    },
    {
      key: 'roof-walk',
      venue: 'theatre',
      ...events.ROOF_WALK,
      ...oneQuota(24, 2500, TOUR),
      showings: [daily(7, '13:00', '17:00')],
    },
    {
      key: 'gala',
      venue: 'theatre',
      ...events.GALA,
      hall: 'theatre',
      prices: Object.fromEntries(
        Object.entries(GALA_ROUBLES).map(([zone, roubles]) => [
          zone,
          { category: CATEGORIES[zone], price: roubles * KOPECKS },
        ]),
      ),
      showings: on('19:00', 16),
    },
  ];
}
