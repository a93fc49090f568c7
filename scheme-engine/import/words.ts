import { rememberLast } from '../model/remember-last.ts';

// What plans call things, in the languages they are most often drawn in. Model-written.

export const oneOf = (words: string): string => words.trim().split(/\s+/).join('|');
export const whole = (words: string): RegExp => new RegExp(`^(?:${oneOf(words)})$`, 'u');
const within = (words: string): RegExp =>
  new RegExp(`(?<!\\p{L})(?:${oneOf(words)})(?!\\p{L})`, 'iu');

export type Role = 'sector' | 'row' | 'seat' | 'zone' | 'floor';

const ROLES = Object.entries({
  sector: whole(`sectors? sections? sect? sektor secteur settore setor secci[oó]n sec[cç][aã]o
    blocks? bloque bereich areas? tribuna stand секторы? секция блок трибуна 区 区域 分区`),
  row: whole(`rows? rw line fila fileira rând rida eile rinda  редица hàng rang rangée reihe rij rivi baris rad řada rząd rzad sor sıra sira
    ряды? ряда ряду ryad rjad қатар 排 行 排号`),
  seat: whole(`seats? chairs? places? cols? columns? asientos? butacas? silla assento poltrona posto
    si[eè]ge platz sitz sitzplatz stoel plats miejsce sedadlo místo koltuk lugar cadeira sedia sedile koht vieta szék ghế kursi място мест[оа] кресло місце mesto
    орын 座 座位 座号 座位号 号`),
  zone: whole(`zones? zona categor(?:y|ies|ia|ía|ie) catégorie cat kategorie prices? pricing tariff?
    precio preis prix зона категория цена стоимость тариф санат баға 票档 票价 价格`),
  floor: whole('floors? levels? etage étage piso этаж ярус уровень қабат 楼层'),
}) as [Role, RegExp][];

/** Too short to trust on their own. */
const INITIALS: Partial<Record<string, Role>> = { r: 'row', s: 'seat', p: 'seat', c: 'seat' };

const NUMBER_WORD = whole('number num no nr n numero número nummer номер № нөмірі');
const NAME_WORD = whole('name label title nombre nom название наименование имя атауы 名称');

export const STAGE = within(`stage scene scène escenario escena scenario palco palcoscenico bühne
  buehne podium scena sahne screen pantalla сцена экран сахна 舞台 银幕`);
export const STANDING = within(`ga general[\\s_-]?admission standing fan[\\s_-]?zon[ae] pista
  dance[\\s_-]?floor stehpl[aä]tze? fosse debout танцпол танцевальный фан[\\s_-]?зона стоячие 站席`);
export const LEGEND = within('legend leyenda légende legende legenda легенда обозначения 图例');
/** Named parts of a building that are not for sale. */
export const FIXTURE = within(`mix mixer foh sound bar wc toilets? restrooms? exits? entrance entry
  stairs? lift elevator background bg walls? outline border frame field pitch court rink ice logo
  arrow text labels? бар выход вход пульт фон поле`);
export const WHEELCHAIR = within(
  'wheel[\\s_-]?chair accessible handicap(?:ped)? pmr инвалид\\p{L}*',
);

/** The words of a name such as `data-seatNumber` or `Номер ряда`, in lower case. */
export function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  return spaced.match(/[\p{L}№]+/gu) ?? [];
}

export const roleOfWord = (word: string): Role | undefined =>
  ROLES.find(([, pattern]) => pattern.test(word))?.[0];

export const roleOfInitial = (word: string): Role | undefined =>
  word.length === 1 ? INITIALS[word] : undefined;

export const isNumberWord = (word: string): boolean => NUMBER_WORD.test(word);
export const isNameWord = (word: string): boolean => NAME_WORD.test(word);

/** What a column or an attribute holds, by its name: `seat_row` is a row, and `number` a seat. */
export function roleOfName(name: string): Role | undefined {
  const words = wordsOf(name).flatMap((word) => {
    const joined = /^(.{3,}?)(name|number|num|no|nr|id|label)$/.exec(word);
    return joined && roleOfWord(joined[1]) ? joined.slice(1) : word;
  });
  const roles = words.map(roleOfWord);
  const role = roles.findLast((one) => one && one !== 'seat') ?? roles.find(Boolean);
  return role ?? (words.some(isNumberWord) ? 'seat' : undefined);
}

/** How plans say that a seat has no row. */
export const rowLabelOf = rememberLast((text: string) =>
  /^(?:no|-|–|—)$/i.test(text) ? '' : text,
);
