import type { Language } from '../../contract/languages.ts';
import type { ShopDetails, VenueDetails } from '../catalog/description/index.ts';

export const say = (ru: string, en: string, kz: string, ch: string): Record<Language, string> => ({
  ru,
  en,
  kz,
  ch,
});

export const DEMO_SHOP: ShopDetails = {
  name: 'Parterre',
  languages: ['ru', 'en', 'kz', 'ch'],
  currency: 'RUB',
  rules: [
    {
      key: 'purchase-terms',
      title: say('Условия покупки', 'Terms of purchase', 'Сатып алу шарттары', '购票条款'),
      body: say(
        '<p>Это демонстрационный магазин. События и площадки вымышлены, деньги не списываются, а билеты никуда не дают прохода. Выбранные места держатся за вами 15 минут.</p><h2>Билеты</h2><p>После оплаты билеты появляются на странице заказа и приходят на почту. Каждый код пропускает один раз.</p><h2>Возврат</h2><p>Заявление подаётся на странице заказа. Сумма зависит от того, сколько осталось до начала:</p><ul><li>10 дней и больше — 100%;</li><li>5 дней и больше — 50%;</li><li>3 дня и больше — 30%.</li></ul>',
        '<p>This is a demo shop. Its events and venues are made up, no money is charged, and its tickets admit to nothing. The places you choose are held for 15 minutes.</p><h2>Tickets</h2><p>Once paid for, tickets appear on the order’s page and come by e-mail. Each code admits once.</p><h2>Refunds</h2><p>Apply on the order’s page. The sum depends on how long is left before the start:</p><ul><li>10 days or more: 100%</li><li>5 days or more: 50%</li><li>3 days or more: 30%</li></ul>',
        '<p>Бұл — демонстрациялық дүкен. Іс-шаралар мен алаңдар ойдан шығарылған, ақша алынбайды, билеттер кіруге құқық бермейді. Таңдалған орындар 15 минут сақталады.</p><h2>Билеттер</h2><p>Төлемнен кейін билеттер тапсырыс бетінде шығады және поштаға келеді. Әр код бір рет кіргізеді.</p><h2>Қайтару</h2><p>Өтініш тапсырыс бетінде беріледі. Сома басталуға дейін қалған уақытқа байланысты:</p><ul><li>10 күн және одан көп — 100%;</li><li>5 күн және одан көп — 50%;</li><li>3 күн және одан көп — 30%.</li></ul>',
        '<p>这是演示商店。活动和场馆均为虚构，不会扣款，门票也不能用于入场。所选座位将保留 15 分钟。</p><h2>门票</h2><p>付款后，门票会显示在订单页面并发送至邮箱。每个票码仅可入场一次。</p><h2>退票</h2><p>请在订单页面申请。退款金额取决于距开场的时间：</p><ul><li>10 天及以上：100%</li><li>5 天及以上：50%</li><li>3 天及以上：30%</li></ul>',
      ),
    },
    {
      key: 'privacy-policy',
      title: say('Конфиденциальность', 'Privacy', 'Құпиялық', '隐私政策'),
      body: say(
        'Имя, телефон и почта из заказа хранятся в базе данных этого магазина и никому не передаются.',
        'The name, phone and e-mail in an order stay in this shop’s database and go to no one else.',
        'Тапсырыстағы аты-жөні, телефон және пошта осы дүкеннің дерекқорында сақталады, ешкімге берілмейді.',
        '订单中的姓名、电话和邮箱仅保存在本商店的数据库中，不会提供给任何第三方。',
      ),
    },
  ],
  meta: {
    description: say(
      'Билеты в театры, музеи и на концерты.',
      'Tickets for theatres, museums and concerts.',
      'Театрға, музейге және концертке билеттер.',
      '戏剧、博物馆与音乐会门票。',
    ),
  },
  contacts: say(
    '<p><b>Касса</b>: Липовая набережная, 7, ежедневно с 10:00 до 20:00.</p><p>Почта: <a href="mailto:tickets@example.org">tickets@example.org</a></p>',
    '<p><b>Box office</b>: 7 Linden Embankment, daily from 10:00 to 20:00.</p><p>E-mail: <a href="mailto:tickets@example.org">tickets@example.org</a></p>',
    '<p><b>Касса</b>: Жөке жағалауы, 7, күн сайын 10:00–20:00.</p><p>Пошта: <a href="mailto:tickets@example.org">tickets@example.org</a></p>',
    '<p><b>售票处</b>：椴树河岸 7 号，每日 10:00 至 20:00。</p><p>邮箱：<a href="mailto:tickets@example.org">tickets@example.org</a></p>',
  ),
  requisites: say(
    'У демо-магазина нет владельца. Настоящий укажет здесь название, адрес и регистрационные номера.',
    'The demo shop has no owner. A real one gives its legal name, address and registration numbers here.',
    'Демо-дүкеннің иесі жоқ. Нағыз дүкен мұнда атауын, мекенжайын және тіркеу нөмірлерін көрсетеді.',
    '演示商店没有经营者。真实商店会在此列出名称、地址和注册号。',
  ),
  consents: [
    {
      id: 1,
      required: true,
      text: say(
        'Принимаю условия покупки',
        'I accept the terms of purchase',
        'Сатып алу шарттарын қабылдаймын',
        '我接受购票条款',
      ),
    },
    {
      id: 2,
      required: true,
      text: say(
        'Даю согласие на обработку персональных данных',
        'I agree to the processing of my personal data',
        'Дербес деректерімді өңдеуге келісемін',
        '我同意处理我的个人数据',
      ),
    },
  ],
};

export const DEMO_VENUES = {
  theatre: {
    name: say('Театр на Набережной', 'Embankment Theatre', 'Жағалаудағы театр', '河畔剧院'),
    address: say(
      'Липовая набережная, 7',
      '7 Linden Embankment',
      'Жөке жағалауы, 7',
      '椴树河岸 7 号',
    ),
    mapUrl: 'https://www.openstreetmap.org/#map=16/55.7440/37.6100',
    timeZone: 'Europe/Moscow',
  },
  arena: {
    name: say('Арена «Маяк»', 'Beacon Arena', '«Шамшырақ» аренасы', '灯塔体育馆'),
    address: say(
      'Портовый проспект, 21',
      '21 Harbour Avenue',
      'Айлақ даңғылы, 21',
      '港湾大道 21 号',
    ),
    timeZone: 'Europe/Moscow',
  },
  stadium: {
    name: say('Стадион «Меридиан»', 'Meridian Stadium', '«Меридиан» стадионы', '子午线体育场'),
    address: say('Парковое кольцо, 1', '1 Park Ring', 'Саябақ айналымы, 1', '公园环路 1 号'),
    timeZone: 'Asia/Yekaterinburg',
  },
  philharmonic: {
    name: say('Филармония', 'Philharmonic Hall', 'Филармония', '爱乐音乐厅'),
    address: say('Соборная площадь, 2', '2 Cathedral Square', 'Собор алаңы, 2', '教堂广场 2 号'),
    mapUrl: 'https://www.openstreetmap.org/#map=16/55.7690/37.5960',
    timeZone: 'Europe/Moscow',
  },
  pier: {
    name: say('Старый причал', 'Old Pier', 'Ескі айлақ', '老码头'),
    address: say(
      'Липовая набережная, 1',
      '1 Linden Embankment',
      'Жөке жағалауы, 1',
      '椴树河岸 1 号',
    ),
    timeZone: 'Europe/Moscow',
  },
} satisfies Record<string, VenueDetails>;

/** The demo halls' zones. */
export const CATEGORIES: Record<string, Record<Language, string>> = {
  A: say('Премиум', 'Premium', 'Премиум', '尊享'),
  B: say('1-я категория', 'Category 1', '1-санат', '一等'),
  C: say('2-я категория', 'Category 2', '2-санат', '二等'),
  D: say('3-я категория', 'Category 3', '3-санат', '三等'),
  E: say('4-я категория', 'Category 4', '4-санат', '四等'),
  F: say('5-я категория', 'Category 5', '5-санат', '五等'),
  floor: say('Стоячие места', 'Standing', 'Тұрып көретін орындар', '站席'),
};

export const STANDARD_CATEGORY = say('Стандарт', 'Standard', 'Стандарт', '标准');
