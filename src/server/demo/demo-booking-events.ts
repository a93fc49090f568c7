import type { EventDetails } from '../catalog/description/index.ts';
import { say } from './demo-texts.ts';

const BY_BANK_CARD: EventDetails['cards'] = ['bank'];

export const MUSEUM: EventDetails = {
  title: say('Три века сцены', 'Three Centuries of the Stage', 'Сахнаның үш ғасыры', '舞台三百年'),
  summary: say(
    'Костюмы, макеты и машины для грома и ветра. Постоянная экспозиция Музея театра.',
    'Costumes, set models and machines for thunder and wind: the museum’s own collection.',
    'Костюмдер, макеттер, күн күркіреуі мен жел машиналары. Музейдің тұрақты экспозициясы.',
    '戏服、舞台模型和制造雷鸣风声的机器：博物馆常设展。',
  ),
  note: say(
    'Вход по сеансам. Внутри можно оставаться до закрытия.',
    'Entry is by time slot. Once inside, stay until we close.',
    'Кіру сеанс бойынша. Ішінде жабылғанға дейін болуға болады.',
    '分时段入场，入馆后可参观至闭馆。',
  ),
  minutes: 90,
  ageFrom: 0,
  ticketLimit: 10,
  cards: ['bank', 'youth'],
  visibleRows: 3,
  ticketTypes: [
    { key: 'adult', name: say('Взрослый', 'Adult', 'Ересек', '成人票'), cards: BY_BANK_CARD },
    {
      key: 'child',
      name: say('Детский', 'Child', 'Балаларға', '儿童票'),
      description: say('От 7 до 13 лет', 'Aged 7 to 13', '7–13 жас', '7 至 13 岁'),
      cards: BY_BANK_CARD,
    },
    { key: 'student', name: say('Студенческий', 'Student', 'Студенттік', '学生票') },
    {
      key: 'senior',
      name: say('Пенсионный', 'Senior', 'Зейнеткерлік', '老年票'),
      cards: BY_BANK_CARD,
    },
    {
      key: 'infant',
      name: say('Дети до 7 лет', 'Under 7', '7 жасқа дейін', '7 岁以下'),
      max: 2,
      cards: BY_BANK_CARD,
    },
    {
      key: 'youth',
      name: say('С аудиогидом', 'With an audio guide', 'Аудиогидпен', '含语音导览'),
      cards: ['youth'],
    },
  ],
};

export const BACKSTAGE: EventDetails = {
  title: say('За кулисами', 'Behind the Scenes', 'Сахна сыртында', '走进后台'),
  summary: say(
    'Трюм, гримёрные и бутафорский цех. Экскурсия для своей компании или целого класса.',
    'The trap room, the dressing rooms and the prop shop, for your own party or a whole class.',
    'Сахна асты, грим бөлмелері және бутафория цехы. Достарға немесе тұтас сыныпқа экскурсия.',
    '台仓、化妆间和道具车间，适合亲友结伴或整个班级。',
  ),
  minutes: 75,
  ageFrom: 6,
  ticketLimit: 20,
  cards: ['bank'],
  ticketTypes: [
    {
      key: 'guide',
      name: say('Экскурсовод', 'Guide', 'Экскурсовод', '讲解员'),
      required: 1,
      max: 1,
    },
    { key: 'visitor', name: say('Участник', 'Visitor', 'Қатысушы', '参观者'), min: 2 },
    { key: 'family', name: say('Семья', 'Family', 'Отбасы', '家庭票'), admits: 4 },
    { key: 'class', name: say('Класс', 'School class', 'Сынып', '班级票'), admits: 20 },
  ],
};

export const OPEN_REHEARSAL: EventDetails = {
  title: say('Открытая репетиция', 'Open Rehearsal', 'Ашық дайындық', '公开排练'),
  summary: say(
    'Посмотрите, как рождается премьера. Вход бесплатный, по билетам.',
    'Watch a premiere take shape. Entry is free, with a ticket.',
    'Премьераның қалай туатынын көріңіз. Кіру тегін, билет бойынша.',
    '见证一部新戏的诞生。免费凭票入场。',
  ),
  minutes: 120,
  ageFrom: 12,
  ticketLimit: 2,
  cards: ['bank'],
};

export const LECTURE_PASS: EventDetails = {
  title: say('Абонемент лектория', 'Lecture Pass', 'Лекторий абонементі', '讲座通票'),
  summary: say(
    'Четыре любые лекции цикла «Как смотреть театр» дешевле, чем три по отдельности.',
    'Any four talks of How to Watch a Play, for less than three bought singly.',
    '«Театрды қалай көру керек» циклінің кез келген төрт дәрісі жеке алған үшеуінен арзан.',
    '任选四场“如何看戏”讲座，比单买三场更便宜。',
  ),
  note: say(
    'Посещения зачисляются в личный кабинет на почту из заказа. Войдите и выберите лекции.',
    'The visits go to the account of the order’s e-mail. Sign in, then choose your talks.',
    'Келулер тапсырыстағы поштаның жеке кабинетіне түседі. Кіріп, дәрістерді таңдаңыз.',
    '次数将计入订单邮箱对应的账户。登录后即可选择讲座。',
  ),
  ageFrom: 12,
  ticketLimit: 2,
  cards: ['bank'],
  subscription: { visits: 4, events: ['lectures'] },
};

export const LECTURES: EventDetails = {
  title: say('Как смотреть театр', 'How to Watch a Play', 'Театрды қалай көру керек', '如何看戏'),
  summary: say(
    'Шесть вечеров о свете, паузе и мизансцене. Можно прийти по абонементу лектория.',
    'Six evenings on light, silence and staging. The Lecture Pass admits to each.',
    'Жарық, кідіріс және мизансцена туралы алты кеш. Лекторий абонементімен келуге болады.',
    '六个夜晚，谈灯光、停顿与舞台调度。可使用讲座通票。',
  ),
  minutes: 90,
  ageFrom: 12,
  ticketLimit: 6,
  cards: ['bank'],
};

export const OPEN_AIR: EventDetails = {
  title: say('Джаз в усадьбе', 'Jazz at the Estate', 'Мекенжайдағы джаз', '庄园爵士'),
  summary: say(
    'Пять оркестров под старыми липами. Для гостей на машине есть парковка.',
    'Five bands under the old lime trees, with parking for those who drive.',
    'Көне жөке ағаштары астында бес оркестр. Көлікпен келгендерге тұрақ бар.',
    '五支乐队在老椴树下演奏，自驾观众可免费停车。',
  ),
  note: say(
    'Укажите номер машины в заказе, и шлагбаум откроется сам.',
    'Give your car number in the order, and the barrier will open by itself.',
    'Тапсырыста көлік нөмірін көрсетсеңіз, шлагбаум өзі ашылады.',
    '在订单中填写车牌号，道闸将自动开启。',
  ),
  minutes: 300,
  ageFrom: 0,
  ticketLimit: 8,
  cards: ['bank'],
  parking: true,
  repeatEmail: true,
};

export const YOUTH_LAB: EventDetails = {
  title: say('Актёрская лаборатория', 'Acting Lab', 'Актерлік зертхана', '表演工作坊'),
  summary: say(
    'Два часа этюдов с артистами труппы. Только по Пушкинской карте.',
    'Two hours of improvisation with the company’s actors. By Pushkin card only.',
    'Труппа әртістерімен екі сағат этюд. Тек Пушкин картасы бойынша.',
    '与剧团演员一起即兴练习两小时。仅限普希金卡。',
  ),
  minutes: 120,
  ageFrom: 14,
  ticketLimit: 1,
  cards: ['youth'],
};

export const ROOF_WALK: EventDetails = {
  title: say('Прогулка по крыше', 'A Walk on the Roof', 'Шатырдағы серуен', '屋顶漫步'),
  summary: say(
    'Двести ступеней, колосники и весь город сверху. Билеты именные.',
    'Two hundred steps, the fly loft and the whole city below. Tickets are personal.',
    'Екі жүз баспалдақ, сахна үсті және бүкіл қала алақанда. Билеттер атаулы.',
    '登上两百级台阶，穿过舞台天桥，俯瞰全城。实名制门票。',
  ),
  minutes: 60,
  ageFrom: 12,
  ticketLimit: 6,
  cards: ['bank'],
  namedTickets: {
    age: 'birth-date',
    document: true,
    country: true,
    region: true,
    notice: say(
      'На входе попросят документ, указанный в билете.',
      'At the door you will be asked for the document named in the ticket.',
      'Кіреберісте билетте көрсетілген құжатты сұрайды.',
      '入场时须出示门票上登记的证件。',
    ),
  },
};

export const GALA: EventDetails = {
  title: say('Юбилейный гала-вечер', 'Anniversary Gala', 'Мерейтойлық гала-кеш', '周年庆典晚会'),
  summary: say(
    'Вся труппа на одной сцене, один раз. Билеты именные.',
    'The whole company on one stage, for one night. Tickets are personal.',
    'Бүкіл труппа бір сахнада, бір-ақ рет. Билеттер атаулы.',
    '全团同台，仅此一晚。实名制门票。',
  ),
  minutes: 180,
  ageFrom: 6,
  ticketLimit: 4,
  cards: ['bank'],
  namedTickets: { age: 'years' },
};
