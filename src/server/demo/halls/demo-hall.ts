import type { Hall } from '../../../../scheme-engine/model/index.ts';
import type { Language } from '../../../contract/languages.ts';

export type Name = Record<Language, string>;

export interface DemoHall {
  readonly hall: Hall;
  /** Translations of the hall's Russian names. Names such as A101 need none. */
  readonly names: Record<string, Name>;
}

export function byRussianName(names: readonly Name[]): DemoHall['names'] {
  return Object.fromEntries(names.map((name) => [name.ru, name]));
}
