import type { Formats } from '../../i18n/formats.ts';
import type { PosterShowing } from './poster.ts';

export function daySpan(formats: Formats, first: string, last: string): string {
  if (first === last) return formats.day(first, 'brief');
  return `${formats.day(first, 'short')} – ${formats.day(last, 'short')}`;
}

/** From the earliest start to the latest. Empty when every showing lasts all day. */
export function timeSpan(showings: readonly PosterShowing[]): string {
  const times = showings.flatMap(({ allDay, time }) => (allDay ? [] : [time])).sort();
  return [...new Set([times.at(0), times.at(-1)])].join('–');
}

/** Cuts between words where it can, and never inside a character. */
export function cut(text: string, length: number): string {
  const characters = Array.from(text);
  if (characters.length <= length) return text;
  const withNext = characters.slice(0, length + 1).join('');
  const lastSpace = withNext.lastIndexOf(' ');
  const kept =
    lastSpace > length / 2 ? withNext.slice(0, lastSpace) : characters.slice(0, length).join('');
  return `${kept.replace(/[\s,.:;，。：、]+$/, '')}…`;
}
