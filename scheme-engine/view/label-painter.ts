import { lab } from 'd3-color';
import { boxCentre, boxHeight, boxWidth } from '../model/index.ts';
import type { View } from './camera.ts';
import { type Label, layOutLabels, type Measure } from './label-layout.ts';
import { forEachSeatNumber } from './seat-numbers.ts';
import { paintColoursOf } from './seat-painter.ts';
import { type MapTheme, type Picture, TAKEN } from './types.ts';

/** Digits and capitals look centred when their baseline is this far below the centre, in ems. */
const BASELINE_EM = 0.36;
const MEASURING_PX = 100;

/** Writes names, row labels and seat numbers. It remembers the widths of texts. */
export class LabelPainter {
  readonly #widths = new Map<string, number>();
  #fontFamily = '';
  #fontSize = 0;

  paint(context: CanvasRenderingContext2D, picture: Picture, view: View): void {
    const { hall, theme, stageLabel = '' } = picture;
    if (theme.fontFamily !== this.#fontFamily) this.#widths.clear();
    this.#fontFamily = theme.fontFamily;
    this.#fontSize = 0;
    context.textAlign = 'center';
    const measure: Measure = (text) => this.#measure(context, text);

    this.#paintNumbers(context, picture, view, measure);
    for (const label of layOutLabels(hall, stageLabel, view, measure)) {
      this.#paintLabel(context, label, theme);
    }
  }

  #paintNumbers(
    context: CanvasRenderingContext2D,
    picture: Picture,
    view: View,
    measure: Measure,
  ): void {
    const { hall, colours } = picture;
    const { x, y, k } = view.camera;
    const inks = paintColoursOf(picture).map(inkOn);
    let ink = '';
    forEachSeatNumber(hall, view, measure, (seat, text, fontSize) => {
      const paint = colours.paints[seat];
      if (paint === TAKEN) return;
      if (inks[paint] !== ink) {
        ink = inks[paint];
        context.fillStyle = ink;
      }
      this.#setFont(context, fontSize);
      const baseline = hall.seats.y[seat] * k + y + BASELINE_EM * fontSize;
      context.fillText(text, hall.seats.x[seat] * k + x, baseline);
    });
  }

  #paintLabel(context: CanvasRenderingContext2D, label: Label, theme: MapTheme): void {
    const { kind, text, fontSize, box } = label;
    if (kind === 'sector') {
      context.fillStyle = theme.background;
      context.globalAlpha = 0.9;
      context.beginPath();
      context.roundRect(box.minX, box.minY, boxWidth(box), boxHeight(box), 5);
      context.fill();
      context.globalAlpha = 1;
    }
    const { x, y } = boxCentre(box);
    this.#setFont(context, fontSize);
    context.fillStyle = kind === 'row' ? theme.mutedText : theme.text;
    context.fillText(text, x, y + BASELINE_EM * fontSize);
  }

  #measure(context: CanvasRenderingContext2D, text: string): number {
    let width = this.#widths.get(text);
    if (width === undefined) {
      this.#setFont(context, MEASURING_PX);
      width = context.measureText(text).width / MEASURING_PX;
      this.#widths.set(text, width);
    }
    return width;
  }

  /** Setting a font parses it, even when it is the same. */
  #setFont(context: CanvasRenderingContext2D, fontSize: number): void {
    if (fontSize === this.#fontSize) return;
    this.#fontSize = fontSize;
    context.font = `600 ${fontSize}px ${this.#fontFamily}`;
  }
}

/** White or near-black, whichever reads better on the colour. */
export function inkOn(colour: string): string {
  return lab(colour).l < 56 ? '#ffffff' : '#16130f';
}
