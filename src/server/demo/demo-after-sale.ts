import type { EventDescription, ShopDetails } from '../catalog/description/index.ts';
import { say } from './demo-texts.ts';

const KOPECKS = 100;

export const AFTER_SALE_SHOP: Partial<ShopDetails> = {
  promoCodes: [
    { code: 'PARTERRE', off: { kind: 'percent', percent: 10 } },
    { code: 'BRAVO', off: { kind: 'amount', amount: 500 * KOPECKS }, uses: 100 },
    { code: 'GUEST', off: { kind: 'percent', percent: 100 }, events: ['theatre'] },
  ],
  bonusPercent: 5,
  refundReasons: [
    {
      id: 1,
      name: say('Изменились планы', 'My plans have changed', 'Жоспарым өзгерді', '行程有变'),
    },
    {
      id: 2,
      name: say('Ошибка в заказе', 'I ordered by mistake', 'Тапсырыста қате кетті', '下单有误'),
      description: say(
        'Не та дата, не то место или лишний билет.',
        'The wrong date, the wrong seat or one ticket too many.',
        'Күні не орны қате немесе артық билет.',
        '日期或座位选错，或多买了票。',
      ),
    },
    {
      id: 3,
      name: say('Болезнь', 'Illness', 'Сырқат', '因病'),
      description: say(
        'Со справкой касса вернёт полную стоимость: обратитесь туда до начала, не оформляя заявление здесь.',
        'With a doctor’s note the box office refunds in full: ask there before the start, instead of applying here.',
        'Анықтама болса, касса толық құнын қайтарады: мұнда өтініш бермей, басталғанға дейін кассаға хабарласыңыз.',
        '凭医院证明可在售票处全额退款：请在开演前联系售票处，无需在此申请。',
      ),
    },
    {
      id: 4,
      name: say(
        'Мероприятие перенесено',
        'The event was postponed',
        'Іс-шара кейінге қалдырылды',
        '活动已改期',
      ),
    },
  ],
};

/** The least that Russian law lets a theatre give back. */
const STATUTORY_SCALE = [
  { daysBefore: 10, percent: 100 },
  { daysBefore: 5, percent: 50 },
  { daysBefore: 3, percent: 30 },
];

const BY_EVENT: Partial<Record<string, Partial<EventDescription>>> = {
  theatre: {
    offers: [
      {
        key: 'programme',
        name: say('Программка', 'Programme', 'Бағдарлама', '节目册'),
        description: say(
          'Состав, история постановки и эскизы художника.',
          'The cast, the story of the production and the designer’s sketches.',
          'Орындаушылар, қойылым тарихы және суретші эскиздері.',
          '演员表、创作历程与舞美手稿。',
        ),
        price: 200 * KOPECKS,
      },
      {
        key: 'table',
        name: say('Столик в антракте', 'A table in the interval', 'Үзілістегі үстел', '中场茶座'),
        description: say(
          'Чай и пирожные будут ждать вас в буфете. Один столик на заказ.',
          'Tea and cakes will be waiting in the café. One table for each order.',
          'Буфетте шай мен тәтті сізді күтіп тұрады. Бір тапсырысқа бір үстел.',
          '茶点将在咖啡厅备好。每单限订一桌。',
        ),
        price: 900 * KOPECKS,
        limit: 1,
      },
    ],
  },
  museum: { ticketCode: 'barcode' },
};

/** A demo event's special offers, refund scale and kind of code. */
export const afterSaleOf = ({ key }: EventDescription): Partial<EventDescription> => ({
  refundScale: STATUTORY_SCALE,
  ...BY_EVENT[key],
});
