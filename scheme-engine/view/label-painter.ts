import { lab } from 'd3-color';
import {
  type Box,
  boxCentre,
  boxHeight,
  boxWidth,
  growBox,
  type Sector,
  seatPoint,
} from '../model/index.ts';
import { hallToScreen, type View } from './camera.ts';
import { labelFont, measureIn } from './label-font.ts';
import { tipOf } from './label-layout.ts';
import { type Label, NOTE_PX, textHeightOf } from './label.ts';
import { marksOf, paintGlyph } from './mark-glyphs.ts';
import { rememberLast } from '../model/remember-last.ts';
import { forEachSeatNumber } from './seat-numbers.ts';
import { paintColoursOf } from './seat-painter.ts';
import { type MapTheme, type Picture, TAKEN } from './types.ts';

/** Digits and capitals look centred when their baseline is this far below the centre, in ems. */
const BASELINE_EM = 0.36;

/** Writes names, row labels, and seat numbers or the marks in their place. */
export class LabelPainter {
  #fontFamily = '';
  #fontSize = 0;

  paint(
    context: CanvasRenderingContext2D,
    picture: Picture,
    view: View,
    labels: readonly Label[],
  ): void {
    this.#begin(context, picture.theme);
    this.#paintNumbers(context, picture, view);
    // In two passes, since a change of font costs more than a word.
    for (const label of labels) this.#paintText(context, label, picture.theme);
    for (const label of labels) this.#paintNotes(context, label, picture.theme);
  }

  paintTip(context: CanvasRenderingContext2D, picture: Picture, view: View, sector: Sector): void {
    const { theme } = picture;
    const tip = tipOf(picture, view, measureIn(theme.fontFamily), sector);
    if (textHeightOf(tip) === 0) return;
    this.#begin(context, theme);
    tracePlate(context, growBox(tip.box, 3));
    context.fillStyle = theme.background;
    context.strokeStyle = theme.mutedText;
    context.lineWidth = 1;
    context.fill();
    context.stroke();
    this.#paintText(context, tip, theme);
    this.#paintNotes(context, tip, theme);
  }

  #begin(context: CanvasRenderingContext2D, { fontFamily }: MapTheme): void {
    this.#fontFamily = fontFamily;
    this.#fontSize = 0;
    context.textAlign = 'center';
  }

  #paintNumbers(context: CanvasRenderingContext2D, picture: Picture, view: View): void {
    const { hall, colours } = picture;
    const { x, y, k } = view.camera;
    let inks: readonly string[] | undefined;
    let ink = '';
    forEachSeatNumber(hall, view, measureIn(this.#fontFamily), (seat, text, fontSize) => {
      inks ??= inksOn(paintColoursOf(picture));
      const paint = colours.paints[seat];
      if (paint === TAKEN) return;
      if (inks[paint] !== ink) {
        ink = inks[paint];
        context.fillStyle = ink;
      }
      if (hall.seats.marks[seat] !== 0) {
        const centre = hallToScreen(view.camera, seatPoint(hall, seat));
        return paintGlyph(context, marksOf(hall, seat)[0], centre, hall.seatRadius * k, ink);
      }
      this.#setFont(context, fontSize);
      const baseline = hall.seats.y[seat] * k + y + BASELINE_EM * fontSize;
      context.fillText(text, hall.seats.x[seat] * k + x, baseline);
    });
  }

  #paintText(context: CanvasRenderingContext2D, label: Label, theme: MapTheme): void {
    const { kind, text, fontSize, box } = label;
    if (kind === 'sector') {
      context.fillStyle = theme.background;
      context.globalAlpha = 0.9;
      tracePlate(context, box);
      context.fill();
      context.globalAlpha = 1;
    }
    const { x, y } = boxCentre(box);
    this.#setFont(context, fontSize);
    context.fillStyle = kind === 'row' ? theme.mutedText : theme.text;
    context.fillText(text, x, y + (fontSize - textHeightOf(label)) / 2 + BASELINE_EM * fontSize);
  }

  #paintNotes(context: CanvasRenderingContext2D, label: Label, theme: MapTheme): void {
    const { kind, notes, box } = label;
    const { x, y } = boxCentre(box);
    const height = textHeightOf(label);
    for (const [i, note] of notes.entries()) {
      this.#setFont(context, NOTE_PX.font);
      context.fillStyle = kind === 'sector' ? theme.mutedText : theme.text;
      const middle = y + height / 2 - (notes.length - i - 0.5) * NOTE_PX.line;
      context.fillText(note, x, middle + 1 + BASELINE_EM * NOTE_PX.font);
    }
  }

  /** Setting a font parses it, even when it is the same. */
  #setFont(context: CanvasRenderingContext2D, fontSize: number): void {
    if (fontSize === this.#fontSize) return;
    this.#fontSize = fontSize;
    context.font = labelFont(fontSize, this.#fontFamily);
  }
}

function tracePlate(context: CanvasRenderingContext2D, box: Box): void {
  context.beginPath();
  context.roundRect(box.minX, box.minY, boxWidth(box), boxHeight(box), 5);
}

const inksOn = rememberLast((colours: readonly string[]) => colours.map(inkOn));

/** White or near-black, whichever reads better on the colour. */
export function inkOn(colour: string): string {
  return lab(colour).l < 56 ? '#ffffff' : '#16130f';
}
