import type {
  CatalogDescription,
  EventDescription,
  ShopDetails,
} from '../catalog/description/index.ts';
import { MUSIC_ART } from './art/music-art.ts';
import { OUTING_ART } from './art/outing-art.ts';
import { sectorView, VIEW_BOX, type Viewpoint } from './art/sector-view.ts';
import { imageOf } from './art/shapes.ts';
import { STAGE_ART } from './art/stage-art.ts';
import { say } from './demo-texts.ts';
import type { Name } from './halls/demo-hall.ts';
import { AMPHITHEATRE, BALCONY, DRESS_CIRCLE, left, right, STALLS } from './halls/theatre-names.ts';

const ALL = say('Все', 'All', 'Барлығы', '全部');
const SUBSCRIPTIONS = say('Абонементы', 'Subscriptions', 'Абонементтер', '套票');

export const POSTER_SHOP: Partial<ShopDetails> = {
  menus: [
    {
      key: '1',
      name: say('Билеты', 'Tickets', 'Билеттер', '门票'),
      heading: say('Афиша', 'What’s on', 'Афиша', '活动一览'),
      batch: 12,
    },
    { key: '2', name: SUBSCRIPTIONS, kind: 'subscriptions', calendar: false, tags: false },
    {
      key: '3',
      name: say('Концерты', 'Concerts', 'Концерттер', '音乐会'),
      kind: 'concerts',
      columns: 4,
    },
  ],
  sections: [
    { key: 'all', menu: '1', name: ALL, all: true },
    { key: 'theatre', menu: '1', name: say('Театр', 'Theatre', 'Театр', '戏剧') },
    { key: 'music', menu: '1', name: say('Музыка', 'Music', 'Музыка', '音乐') },
    {
      key: 'museums',
      menu: '1',
      name: say('Музеи и лекции', 'Museums and talks', 'Музейлер мен дәрістер', '展览与讲座'),
    },
    { key: 'walks', menu: '1', name: say('Экскурсии', 'Tours', 'Экскурсиялар', '导览') },
    { key: 'children', menu: '1', name: say('Детям', 'For children', 'Балаларға', '亲子') },
    { key: 'sport', menu: '1', name: say('Спорт', 'Sport', 'Спорт', '体育') },
    { key: 'passes', menu: '2', name: SUBSCRIPTIONS },
    { key: 'concerts', menu: '3', name: ALL, all: true },
    { key: 'classical', menu: '3', name: say('Классика', 'Classical', 'Классика', '古典') },
    {
      key: 'modern',
      menu: '3',
      name: say('Джаз и не только', 'Jazz and beyond', 'Джаз және басқалар', '爵士及其他'),
    },
  ],
  tags: [
    { key: 'premiere', name: say('Премьера', 'Premiere', 'Премьера', '首演') },
    { key: 'family', name: say('Всей семьёй', 'For the family', 'Отбасымен', '全家同行') },
    { key: 'date', name: say('Для двоих', 'For two', 'Екеуге', '双人约会') },
    { key: 'outdoors', name: say('На воздухе', 'Outdoors', 'Ашық аспан астында', '户外') },
    { key: 'drama', name: say('Драма', 'Drama', 'Драма', '话剧') },
    { key: 'comedy', name: say('Комедия', 'Comedy', 'Комедия', '喜剧') },
    {
      key: 'opera',
      name: say('Опера и балет', 'Opera and ballet', 'Опера және балет', '歌剧与芭蕾'),
    },
    { key: 'orchestra', name: say('С оркестром', 'With an orchestra', 'Оркестрмен', '管弦乐') },
    { key: 'late', name: say('Поздним вечером', 'Late evening', 'Кешқұрым', '夜场') },
    { key: 'learning', name: say('Узнать новое', 'Learn something', 'Жаңаны білу', '增长见识') },
  ],
  ticketCards: { columns: 3, title: 44, summary: 110 },
  subscriptionCards: { columns: 1, summary: 240 },
};

/** Each event's sections and tags, in the poster's order. */
const PLACES: Record<string, readonly [sections: string[], tags: string[]]> = {
  hall: [['theatre'], []],
  theatre: [['theatre'], ['drama', 'comedy']],
  arena: [
    ['music', 'modern'],
    ['orchestra', 'late'],
  ],
  museum: [['museums'], ['family', 'learning']],
  opera: [['theatre'], ['opera', 'orchestra', 'date']],
  stadium: [['sport'], ['outdoors', 'family']],
  ballet: [['theatre'], ['opera', 'premiere', 'orchestra']],
  inspector: [['theatre'], ['comedy', 'premiere']],
  'open-air': [
    ['music', 'modern'],
    ['outdoors', 'date'],
  ],
  'little-prince': [
    ['children', 'theatre'],
    ['family', 'drama'],
  ],
  'stand-up': [['theatre'], ['comedy', 'late']],
  dombra: [['music', 'modern'], ['orchestra']],
  'four-seasons': [
    ['music', 'classical'],
    ['date', 'late'],
  ],
  backstage: [['walks'], ['family', 'learning']],
  piano: [['music', 'classical'], ['orchestra']],
  'roof-walk': [['walks'], ['outdoors', 'date']],
  exhibition: [['museums'], ['learning']],
  gala: [
    ['theatre', 'classical'],
    ['opera', 'orchestra'],
  ],
  'snow-queen': [['children'], ['family']],
  lectures: [['museums'], ['learning']],
  cruise: [['walks'], ['outdoors', 'family', 'date']],
  organ: [['music', 'classical'], ['late']],
  'youth-lab': [['theatre'], ['learning']],
  planetarium: [
    ['children', 'museums'],
    ['family', 'learning'],
  ],
  'open-rehearsal': [['theatre'], ['drama']],
  'night-run': [['sport'], ['outdoors', 'late']],
  cinema: [
    ['music', 'modern'],
    ['comedy', 'late'],
  ],
  season: [['passes'], []],
  'philharmonic-pass': [['passes'], []],
  'family-pass': [['passes'], []],
  'lecture-pass': [['passes'], []],
};

/** Gives the events their pictures and their places on the poster. */
export function onPoster(events: readonly EventDescription[]): EventDescription[] {
  const order = Object.keys(PLACES);
  return events
    .toSorted((a, b) => order.indexOf(a.key) - order.indexOf(b.key))
    .map((event) => {
      const [sections, tags] = PLACES[event.key];
      return { ...event, image: event.key, sections, tags };
    });
}

const withWings = (name: Name, distance: number): [Name, Viewpoint][] => [
  [name, { side: 0, distance }],
  [left(name), { side: -1, distance }],
  [right(name), { side: 1, distance }],
];
const VIEWS = [STALLS, AMPHITHEATRE, DRESS_CIRCLE, BALCONY].flatMap((name, i) =>
  withWings(name, i / 3),
);

/** The key of the view from each of the theatre's main sectors. */
export const THEATRE_PHOTOS = Object.fromEntries(VIEWS.map(([{ ru, en }]) => [ru, en]));

export function demoImages(): CatalogDescription['images'] {
  const posters = Object.entries({ ...STAGE_ART, ...MUSIC_ART, ...OUTING_ART });
  return Object.fromEntries([
    ...posters.map(([key, art]) => [key, imageOf(art)]),
    ...VIEWS.map(([{ en }, viewpoint]) => [en, imageOf(sectorView(viewpoint), VIEW_BOX)]),
  ]);
}
