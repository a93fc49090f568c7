import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

const FILES = {
  text: '@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf',
  strong: '@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf',
  display: '@expo-google-fonts/literata/500Medium/Literata_500Medium.ttf',
  chinese: '@expo-google-fonts/noto-sans-sc/500Medium/NotoSansSC_500Medium.ttf',
};
type Face = keyof typeof FILES;

const LINE_HEIGHT = 1.35;

const require = createRequire(import.meta.url);
const opened: Partial<Record<Face, Font>> = {};

/** Read once, and only when needed: the Chinese font is ten megabytes. */
const fontOf = (face: Face): Font =>
  (opened[face] ??= create(readFileSync(require.resolve(FILES[face]))) as Font);

export interface Lettering {
  readonly face: Exclude<Face, 'chinese'>;
  readonly size: number;
  readonly colour: string;
  /** Longer text is cut, and ends with an ellipsis. */
  readonly mostLines?: number;
}

interface Run {
  readonly face: Face;
  text: string;
}

/** Lines of text that has been fitted to a width. */
export interface Block {
  readonly height: number;
  readonly draw: (x: number, y: number, align?: 'centre') => void;
}

/** A line may break after any Chinese character, but not before punctuation. */
const WORDS = /(?:\p{Script=Han}\p{P}*|[^\s\p{Script=Han}]+) ?/gu;

/**
 * PDFKit sets a paragraph in one font, and no one font has both 王 and Ә. So lines are broken here,
 * and each stretch of a line gets a font that has its letters.
 */
export function block(
  doc: PDFKit.PDFDocument,
  text: string,
  width: number,
  style: Lettering,
): Block {
  const { size, colour, mostLines = 2 } = style;
  const inFace = (face: Face): PDFKit.PDFDocument =>
    doc.registerFont(face, fontOf(face) as unknown as Buffer).font(face, size);
  const widthOf = (line: string): number =>
    runsOf(line, style.face).reduce(
      (sum, run) => sum + inFace(run.face).widthOfString(run.text),
      0,
    );

  const lines = [''];
  for (const word of text.normalize().replaceAll(/\s+/g, ' ').match(WORDS) ?? []) {
    for (const piece of widthOf(word) > width ? Array.from(word) : [word]) {
      if (widthOf((lines.at(-1) + piece).trimEnd()) > width) lines.push('');
      lines[lines.length - 1] += piece;
    }
    if (lines.length > mostLines) break;
  }
  if (lines.splice(mostLines).length > 0) {
    lines[mostLines - 1] = lines[mostLines - 1].replace(/.{0,2}$/u, '…');
  }

  return {
    height: lines.length * size * LINE_HEIGHT,
    draw(left, top, align) {
      for (const [i, line] of lines.entries()) {
        let x = align ? left + (width - widthOf(line)) / 2 : left;
        const y = top + size * (i * LINE_HEIGHT + 1);
        for (const run of runsOf(line.trimEnd(), style.face)) {
          inFace(run.face)
            .fillColor(colour)
            .text(run.text, x, y, { lineBreak: false, baseline: 'alphabetic' });
          x += doc.widthOfString(run.text);
        }
      }
    },
  };
}

function runsOf(text: string, wanted: Face): Run[] {
  const runs: Run[] = [];
  for (const letter of text) {
    const has = (face: Face): boolean => fontOf(face).hasGlyphForCodePoint(letter.codePointAt(0)!);
    const face = ([wanted, 'text', 'chinese'] as const).find(has) ?? wanted;
    if (runs.at(-1)?.face === face) runs.at(-1)!.text += letter;
    else runs.push({ face, text: letter });
  }
  return runs;
}
