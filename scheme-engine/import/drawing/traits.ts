import { groupBy, sampleOf } from '../statistics.ts';
import type { SvgElement } from '../svg/tree.ts';
import { roleOfName, roleOfWord, wordsOf } from '../words.ts';
import type { Figure } from './figure.ts';
import { classesOf, isData, nameOf } from './markup.ts';

/** Something in the markup that figures may share. */
export interface Trait {
  /** Whether only a place for sale would have it. A class may be a mere colour. */
  readonly isTelling: boolean;
  /** Whether it says that a thing is a seat. */
  readonly saysSeat: boolean;
  readonly fits: (figure: Figure) => boolean;
}

const SAMPLE_SIZE = 100;
const SHARED = 0.8;

/** A figure's element, and the groups that hold nothing else. */
export function wrappingOf({ element, owner }: Figure): SvgElement[] {
  const elements = [element];
  for (let at = element; at !== owner && at.parent; at = at.parent) elements.push(at.parent);
  return elements;
}

/** What most of the figures have in common. */
export function sharedTraits(figures: readonly Figure[]): Trait[] {
  const sample = sampleOf(figures, SAMPLE_SIZE);
  const keys = sample.flatMap((figure) => [...new Set(wrappingOf(figure).flatMap(keysOf))]);
  return [...groupBy(keys, (key) => key)]
    .filter(([, holders]) => holders.length >= SHARED * sample.length)
    .map(([key]) => traitOf(key));
}

/** `@` marks an attribute, `.` a class and `#` the pattern of a name. */
function keysOf(element: SvgElement): string[] {
  const data = Object.keys(element.attributes).filter((name) => isData(element, name));
  const pattern = patternOf(element);
  return [
    ...data.map((name) => `@${name}`),
    ...classesOf(element).map((name) => `.${name}`),
    ...(pattern.includes('0') ? [`#${pattern}`] : []),
    ...(element.title === '' ? [] : ['title']),
  ];
}

const patternOf = (element: SvgElement): string =>
  nameOf(element)
    .replace(/\p{L}+/gu, 'a')
    .replace(/\d+/g, '0');

function traitOf(key: string): Trait {
  const value = key.slice(1);
  const has = (element: SvgElement): boolean => {
    if (key[0] === '@')
      return value in element.attributes && (value !== 'r' || isData(element, value));
    if (key[0] === '.') return classesOf(element).includes(value);
    return key[0] === '#' ? patternOf(element) === value : element.title !== '';
  };
  return {
    isTelling: key[0] === '.' ? roleOfName(value) === 'seat' : key[0] !== '#',
    saysSeat: key[0] !== '#' && wordsOf(value).some((word) => roleOfWord(word) === 'seat'),
    fits: (figure) => has(figure.element) || wrappingOf(figure).some(has),
  };
}
