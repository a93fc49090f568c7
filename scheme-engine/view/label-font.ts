import { rememberLast } from '../model/remember-last.ts';
import type { Measure } from './label.ts';

const MEASURING_PX = 100;

export const labelFont = (sizePx: number, family: string): string => `600 ${sizePx}px ${family}`;

/** A canvas of its own, since the labels decide how large the one that they go on must be. */
const rulerFor = rememberLast((fontFamily: string) => {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new Error('No 2D canvas.');
  context.font = labelFont(MEASURING_PX, fontFamily);
  return context;
});

export const measureIn = rememberLast((fontFamily: string): Measure => {
  const widths = new Map<string, number>();
  return (text) => {
    let width = widths.get(text);
    if (width === undefined) {
      width = rulerFor(fontFamily).measureText(text).width / MEASURING_PX;
      widths.set(text, width);
    }
    return width;
  };
});
