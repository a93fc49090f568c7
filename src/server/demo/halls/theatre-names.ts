import type { Name } from './demo-hall.ts';

export const STALLS: Name = { ru: 'Партер', en: 'Stalls', kz: 'Партер', ch: '池座' };
export const AMPHITHEATRE: Name = {
  ru: 'Амфитеатр',
  en: 'Amphitheatre',
  kz: 'Амфитеатр',
  ch: '后排池座',
};
export const DRESS_CIRCLE: Name = {
  ru: 'Бельэтаж',
  en: 'Dress circle',
  kz: 'Бельэтаж',
  ch: '二层楼座',
};
export const BALCONY: Name = { ru: 'Балкон', en: 'Balcony', kz: 'Балкон', ch: '三层楼座' };
export const SIDE_GALLERY: Name = { ru: 'Галерея', en: 'Gallery', kz: 'Галерея', ch: '侧廊' };
export const ROYAL_BOX: Name = {
  ru: 'Царская ложа',
  en: 'Royal box',
  kz: 'Патша ложасы',
  ch: '皇家包厢',
};

export function box(number: number): Name {
  return { ru: `Ложа ${number}`, en: `Box ${number}`, kz: `${number}-ложа`, ch: `${number}号包厢` };
}

/** Left and right are as seen from the seats, facing the stage. */
export function left({ ru, en, kz, ch }: Name): Name {
  return { ru: `${ru} слева`, en: `${en} left`, kz: `${kz}, сол жақ`, ch: `${ch}左区` };
}

export function right({ ru, en, kz, ch }: Name): Name {
  return { ru: `${ru} справа`, en: `${en} right`, kz: `${kz}, оң жақ`, ch: `${ch}右区` };
}
