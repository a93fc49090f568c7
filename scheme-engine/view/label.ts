import type { Box, Point } from '../model/index.ts';

/** The width of a text in ems. */
export type Measure = (text: string) => number;

export interface Label {
  readonly kind: 'stage' | 'standing' | 'sector' | 'row';
  /** May be empty if there are notes. */
  readonly text: string;
  readonly fontSize: number;
  /** Smaller lines under the text. */
  readonly notes: readonly string[];
  /** On screen, padding included. */
  readonly box: Box;
}

export const NOTE_PX = { font: 11, line: 13 };
const PADDING_EM = { x: 0.45, y: 0.25 };

export function textHeightOf({ text, fontSize, notes }: Omit<Label, 'box'>): number {
  return (text === '' ? 0 : fontSize) + notes.length * NOTE_PX.line;
}

export function labelAt({ x, y }: Point, content: Omit<Label, 'box'>, measure: Measure): Label {
  const { kind, text, fontSize, notes } = content;
  const padded = kind === 'row' ? 0 : fontSize;
  let width = fontSize * measure(text);
  for (const note of notes) width = Math.max(width, NOTE_PX.font * measure(note));
  const halfWidth = width / 2 + padded * PADDING_EM.x;
  const halfHeight = textHeightOf(content) / 2 + padded * PADDING_EM.y;
  const box = {
    minX: x - halfWidth,
    minY: y - halfHeight,
    maxX: x + halfWidth,
    maxY: y + halfHeight,
  };
  return { kind, text, fontSize, notes, box };
}
