import { say } from './demo-texts.ts';

export const OPERA = {
  title: say('Евгений Онегин', 'Eugene Onegin', 'Евгений Онегин', '叶甫盖尼·奥涅金'),
  summary: say(
    '<p>Лирические сцены Чайковского: <b>письмо, бал и дуэль</b> на рассвете.</p><p>Постановка сохраняет все семь картин.</p><ul><li>Исполняется на русском языке с титрами</li><li>Два антракта</li></ul>',
    '<p>Tchaikovsky’s lyric scenes: <b>a letter, a ball and a duel</b> at dawn.</p><p>This staging keeps all seven scenes.</p><ul><li>Sung in Russian, with surtitles</li><li>Two intervals</li></ul>',
    '<p>Чайковскийдің лирикалық сахналары: <b>хат, бал және таңғы жекпе-жек</b>.</p><p>Қойылымда жеті көріністің бәрі сақталған.</p><ul><li>Орыс тілінде, титрмен орындалады</li><li>Екі үзіліс</li></ul>',
    '<p>柴可夫斯基的抒情歌剧：<b>一封信、一场舞会</b>和黎明时的决斗。</p><p>本版保留全部七场。</p><ul><li>俄语演唱，配有字幕</li><li>两次中场休息</li></ul>',
  ),
};

export const BALLET = {
  title: say('Лебединое озеро', 'Swan Lake', 'Аққу көлі', '天鹅湖'),
  summary: say(
    'Премьера сезона: тридцать два лебедя и счастливый финал.',
    'The premiere of the season, with thirty-two swans and the happy ending.',
    'Маусым премьерасы: отыз екі аққу және бақытты финал.',
    '本季首演：三十二只天鹅，圆满的结局。',
  ),
};

export const INSPECTOR = {
  title: say('Ревизор', 'The Government Inspector', 'Ревизор', '钦差大臣'),
  summary: say(
    'Гоголь о городе, который принял не того. С переводом на жестовый язык.',
    'Gogol on a town that welcomes the wrong man. Interpreted in sign language.',
    'Гоголь басқа адамды қарсы алған қала туралы. Ым тіліне аударылады.',
    '果戈理笔下一座认错了人的小城。配有手语翻译。',
  ),
};

export const LITTLE_PRINCE = {
  title: say('Маленький принц', 'The Little Prince', 'Кішкентай ханзада', '小王子'),
  summary: say(
    'Дневной спектакль о розе, лисе и очень маленькой планете.',
    'A matinee about a rose, a fox and a very small planet.',
    'Раушан, түлкі және кіп-кішкентай ғаламшар туралы күндізгі қойылым.',
    '关于一朵玫瑰、一只狐狸和一颗小小星球的日场演出。',
  ),
};

export const SNOW_QUEEN = {
  title: say('Снежная королева', 'The Snow Queen', 'Қар ханшайымы', '冰雪女王'),
  summary: say(
    'Куклы, тени и настоящий снег. Зрители сидят на подушках.',
    'Puppets, shadows and real snow. The audience sits on cushions.',
    'Қуыршақтар, көлеңкелер және нағыз қар. Көрермендер жастықта отырады.',
    '木偶、光影和真正的雪。观众席地坐在软垫上。',
  ),
};

export const STAND_UP = {
  title: say('Вечер стендапа', 'A Night of Stand-up', 'Стендап кеші', '脱口秀之夜'),
  summary: say(
    'Пять комиков, один микрофон и ни одной проверенной шутки.',
    'Five comedians, one microphone and not a single tested joke.',
    'Бес комик, бір микрофон және бірде-бір сыналған әзіл жоқ.',
    '五位演员，一支话筒，全是没试过的新段子。',
  ),
};

export const ORGAN = {
  title: say('Бах в полночь', 'Bach at Midnight', 'Түн ортасындағы Бах', '午夜巴赫'),
  summary: say(
    'Токкаты и хоралы на органе в четыре тысячи труб.',
    'Toccatas and chorales on an organ of four thousand pipes.',
    'Төрт мың түтікті органдағы токкаталар мен хоралдар.',
    '在四千根音管的管风琴上奏响托卡塔与众赞歌。',
  ),
};

export const PIANO = {
  title: say(
    'Рахманинов. Второй концерт',
    'Rachmaninov’s Second Concerto',
    'Рахманинов. Екінші концерт',
    '拉赫玛尼诺夫第二钢琴协奏曲',
  ),
  summary: say(
    'Во втором отделении — «Симфонические танцы».',
    'With the Symphonic Dances after the interval.',
    'Екінші бөлімде — «Симфониялық билер».',
    '下半场演出《交响舞曲》。',
  ),
};

export const DOMBRA = {
  title: say(
    'Кюи Великой степи',
    'Music of the Great Steppe',
    'Ұлы дала күйлері',
    '大草原的冬不拉',
  ),
  summary: say(
    'Домбра, кобыз и оркестр народных инструментов играют Курмангазы.',
    'Dombra, kobyz and a folk orchestra play Kurmangazy.',
    'Домбыра, қобыз және ұлт аспаптар оркестрі Құрманғазы күйлерін орындайды.',
    '冬不拉、库布孜与民族乐团演绎库尔曼哈孜的名曲。',
  ),
};

export const FOUR_SEASONS = {
  title: say(
    '«Времена года» при свечах: Вивальди, Чайковский и Пьяццолла за один вечер',
    'The Four Seasons by Candlelight: Vivaldi, Tchaikovsky and Piazzolla in One Evening',
    'Шам жарығындағы «Жыл мезгілдері»: Вивальди, Чайковский және Пьяццолла бір кеште',
    '烛光《四季》：维瓦尔第、柴可夫斯基与皮亚佐拉',
  ),
  summary: say(
    'Струнный квинтет и тысяча свечей в бальном зале.',
    'A string quintet and a thousand candles in the ballroom.',
    'Бал залындағы ішекті квинтет және мың шырақ.',
    '舞厅里的弦乐五重奏与一千支蜡烛。',
  ),
};

export const PLANETARIUM = {
  title: say('К кольцам Сатурна', 'To the Rings of Saturn', 'Сатурн сақиналарына', '飞向土星环'),
  summary: say(
    'Сорок минут под звёздным куполом, и астроном ответит на любой вопрос.',
    'Forty minutes under the dome, and an astronomer for any question.',
    'Жұлдызды күмбез астында қырық минут, астроном кез келген сұраққа жауап береді.',
    '穹顶下的四十分钟，天文学家现场答疑。',
  ),
};

export const EXHIBITION = {
  title: say('Тушь и вода', 'Ink and Water', 'Тушь пен су', '水墨山水'),
  summary: say(
    'Шестьдесят свитков китайского пейзажа. Билет действует весь день.',
    'Sixty Chinese landscape scrolls. A ticket is good all day.',
    'Қытай пейзажының алпыс шиыршығы. Билет күні бойы жарамды.',
    '六十幅中国山水卷轴。门票全天有效。',
  ),
};

export const CRUISE = {
  ticketTypes: [
    { key: 'passenger', name: say('Пассажир', 'Passenger', 'Жолаушы', '乘客') },
    {
      key: 'private',
      name: say(
        'Стол на частном рейсе',
        'Table on a private cruise',
        'Жеке рейстегі үстел',
        '包船餐桌',
      ),
      admits: 10,
      min: 'all' as const,
    },
  ],
  title: say('Под семью мостами', 'Under Seven Bridges', 'Жеті көпірдің астымен', '穿过七座桥'),
  summary: say(
    'Полтора часа на теплоходе с гидом, пледами и чаем.',
    'Ninety minutes by boat, with a guide, blankets and tea.',
    'Кемеде гидпен, жамылғымен және шаймен бір жарым сағат.',
    '九十分钟游船之旅，有讲解、毛毯和热茶。',
  ),
};

export const NIGHT_RUN = {
  title: say('Ночной забег', 'The Night Run', 'Түнгі жүгіру', '夜跑'),
  summary: say(
    'Десять километров по городу с финишем на стадионе.',
    'Ten kilometres through the city, finishing in the stadium.',
    'Қала бойымен он шақырым, мәресі — стадионда.',
    '穿城十公里，终点设在体育场。',
  ),
};

export const CINEMA = {
  title: say(
    'Немое кино, живой джаз',
    'Silent Film, Live Jazz',
    'Дыбыссыз кино, жанды джаз',
    '默片与现场爵士',
  ),
  summary: say(
    'Комедии двадцатых годов с плёнки, под импровизацию трио.',
    'Comedies of the twenties on film, with a trio improvising.',
    'Жиырмасыншы жылдардың комедиялары таспадан, трио импровизациясымен.',
    '胶片放映二十年代喜剧，三重奏即兴配乐。',
  ),
};

export const PHILHARMONIC_PASS = {
  title: say('Пять симфоний', 'Five Symphonies', 'Бес симфония', '五部交响曲'),
  summary: say(
    'Пять вечеров в филармонии по цене трёх.',
    'Five evenings at the Philharmonic for the price of three.',
    'Филармониядағы бес кеш үш кештің бағасына.',
    '爱乐厅的五个夜晚，只需三场的价格。',
  ),
};

export const SYMPHONIES = [
  say('Моцарт, Сороковая', 'Mozart’s Fortieth', 'Моцарт, Қырқыншы', '莫扎特第四十交响曲'),
  say('Бетховен, Седьмая', 'Beethoven’s Seventh', 'Бетховен, Жетінші', '贝多芬第七交响曲'),
  say('Брамс, Четвёртая', 'Brahms’s Fourth', 'Брамс, Төртінші', '勃拉姆斯第四交响曲'),
  say('Дворжак, Девятая', 'Dvořák’s Ninth', 'Дворжак, Тоғызыншы', '德沃夏克第九交响曲'),
  say('Малер, Пятая', 'Mahler’s Fifth', 'Малер, Бесінші', '马勒第五交响曲'),
];

export const FAMILY_PASS = {
  title: say('Семейные выходные', 'Family Weekends', 'Отбасылық демалыс', '亲子周末卡'),
  summary: say(
    'Шесть посещений на выбор. Они появятся в личном кабинете сразу после оплаты.',
    'Six visits of your choice. They appear in your account as soon as you have paid.',
    'Таңдауыңыз бойынша алты келу. Олар төлемнен кейін бірден жеке кабинетте көрінеді.',
    '任选六次入场，付款后立即存入您的账户。',
  ),
};

export const FRONT_ROWS = say('Первые ряды', 'Front rows', 'Алдыңғы қатарлар', '前排');
