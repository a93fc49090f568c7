import type { EventDetails } from '../catalog/description/index.ts';
import { say } from './demo-texts.ts';

export const SEAGULL: EventDetails = {
  title: say('Чайка', 'The Seagull', 'Шағала', '海鸥'),
  summary: say(
    'Комедия Чехова в четырёх действиях: озеро, домашний театр и пять пудов любви.',
    'Chekhov’s comedy in four acts: a lake, a home-made stage and a great deal of love.',
    'Чеховтың төрт актілі комедиясы: көл, үй театры және шексіз махаббат.',
    '契诃夫的四幕喜剧：一片湖、一座自搭的舞台，还有说不尽的爱。',
  ),
  note: say(
    'Спектакль идёт с одним антрактом. После третьего звонка вход в зал закрыт.',
    'There is one interval. The doors close at the third bell.',
    'Қойылымда бір үзіліс бар. Үшінші қоңыраудан кейін залға кіруге болмайды.',
    '演出设一次中场休息。第三遍铃响后停止入场。',
  ),
  infoUrl: 'https://en.wikipedia.org/wiki/The_Seagull',
  minutes: 170,
  ageFrom: 12,
  ticketLimit: 6,
  cards: ['bank', 'youth'],
  ticketTypes: [
    { key: 'adult', name: say('Полный', 'Adult', 'Толық', '全价票') },
    { key: 'child', name: say('Детский', 'Child', 'Балаларға', '儿童票'), percent: 50 },
    {
      key: 'concession',
      name: say('Льготный', 'Concession', 'Жеңілдікті', '优惠票'),
      description: say(
        'Студентам и пенсионерам',
        'Students and pensioners',
        'Студенттер мен зейнеткерлерге',
        '学生及退休人员',
      ),
      percent: 70,
    },
  ],
};

export const CONCERT: EventDetails = {
  title: say('Северное сияние', 'Northern Lights', 'Солтүстік шұғыласы', '北极光'),
  summary: say(
    'Оркестр, синтезаторы и свет. Два вечера, танцпол у самой сцены.',
    'An orchestra, synthesisers and light. Two nights, with a dance floor right by the stage.',
    'Оркестр, синтезаторлар және жарық. Екі кеш, би алаңы сахнаның дәл жанында.',
    '管弦乐、合成器与灯光。连演两晚，舞池紧邻舞台。',
  ),
  note: say(
    'Двери открываются за полтора часа до начала. В шоу используется стробоскоп.',
    'Doors open 90 minutes before the start. The show uses strobe lights.',
    'Есік басталуға бір жарым сағат қалғанда ашылады. Шоуда стробоскоп қолданылады.',
    '开演前 90 分钟入场。演出中使用频闪灯。',
  ),
  minutes: 140,
  ageFrom: 16,
  ticketLimit: 8,
  cards: ['bank'],
  repeatEmail: true,
};

export const CUP_FINAL: EventDetails = {
  title: say('Финал Кубка', 'The Cup Final', 'Кубок финалы', '杯赛决赛'),
  summary: say(
    'Главный матч сезона при ста тысячах зрителей. На схеме видно каждое место.',
    'The match of the season before a crowd of a hundred thousand. Every seat is on the map.',
    'Жүз мың көрермен алдындағы маусымның басты матчы. Сызбада әр орын көрінеді.',
    '十万观众见证赛季巅峰之战。每个座位都在图上。',
  ),
  minutes: 120,
  ageFrom: 0,
  ticketLimit: 10,
  cards: ['bank'],
};

export const SEASON: EventDetails = {
  title: say('Абонемент «Чехов»', 'Chekhov season ticket', '«Чехов» абонементі', '契诃夫季票'),
  summary: say(
    'Три пьесы за сезон, и на каждой вас ждёт одно и то же кресло.',
    'Three plays in a season, with the same seat waiting for you at each.',
    'Бір маусымда үш пьеса, әрқайсысында сізді сол бір орын күтеді.',
    '一季三部剧，每场都是您的同一个座位。',
  ),
  note: say(
    'Один билет действует на все три спектакля.',
    'One ticket admits you to all three plays.',
    'Бір билет үш қойылымның бәріне жарамды.',
    '一张票可观看全部三场演出。',
  ),
  ageFrom: 12,
  ticketLimit: 4,
  cards: ['bank'],
};

export const SEASON_PLAYS = [
  say('Дядя Ваня', 'Uncle Vanya', 'Ваня ағай', '万尼亚舅舅'),
  say('Три сестры', 'Three Sisters', 'Апалы-сіңлілі үшеу', '三姐妹'),
  say('Вишнёвый сад', 'The Cherry Orchard', 'Шие бағы', '樱桃园'),
];

export const OWN_HALL: EventDetails = {
  title: say('Ваш зал', 'Your hall', 'Сіздің залыңыз', '您的场馆'),
  summary: say(
    'Схема из вашего файла: все места свободны и в продаже.',
    'The plan from your file, with every seat free and on sale.',
    'Файлыңыздағы сызба: барлық орын бос және сатылымда.',
    '来自您文件的座位图，所有座位均可购买。',
  ),
  ageFrom: 0,
  ticketLimit: 10,
  cards: ['bank'],
};
