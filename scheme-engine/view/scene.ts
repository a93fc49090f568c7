import { type Box, growBox, type Hall, joinBoxes } from '../model/index.ts';
import { Backdrop } from './backdrop.ts';
import { boxInHall, type Camera, type View } from './camera.ts';
import type { Label } from './label.ts';
import { measureIn } from './label-font.ts';
import { layOutLabels } from './label-layout.ts';
import { LabelPainter } from './label-painter.ts';
import { hasMarks, type Marks, paintMarks, reachOfMarks } from './overlay-painter.ts';
import { Pace, pixelRatioFor } from './pace.ts';
import type { Screen } from './screen.ts';
import { SeatPainter } from './seat-painter.ts';
import { type Painter, Sheet } from './sheet.ts';
import type { Picture } from './types.ts';

export interface Frame {
  readonly picture: Picture;
  readonly marks: Marks;
  readonly screen: Screen;
  readonly camera: Camera;
  readonly moving: boolean;
}

/** For outlines and the soft edges of seats and letters. */
const SPILL_PX = 3;

/** The map's layers, split by how often they change. Each is painted only when its inputs have. */
export class Scene {
  readonly #backdrop = new Backdrop();
  readonly #seats = new Sheet();
  readonly #overlay = new Sheet();
  readonly #seatPainter = new SeatPainter();
  readonly #labelPainter = new LabelPainter();
  readonly #pace = new Pace();
  #seatInputs: readonly unknown[] = [];

  /** From the bottom up. */
  readonly sheets: Readonly<Record<string, Sheet>> = {
    overview: this.#backdrop.overview.sheet,
    detail: this.#backdrop.detail.sheet,
    seats: this.#seats,
    overlay: this.#overlay,
  };

  /** Paints seats and marks at once. Resolves when the backdrop has caught up. */
  paint({ picture, marks, screen, camera, moving }: Frame): Promise<void> {
    const motion = this.#pace.motionWhen(moving);
    const pixelRatio = pixelRatioFor(screen, motion);
    const view: View = { camera, width: screen.width, height: screen.height, pixelRatio };
    const paintOver: Painter = (context) => {
      paintMarks(context, picture, marks, camera);
      if (marks.hoveredSector)
        this.#labelPainter.paintTip(context, picture, view, marks.hoveredSector);
    };
    // A gesture repaints the seats anyway, and their layer spares the marks one of their own.
    const marksWithSeats = moving && hasMarks(marks) && marks;

    const { hall, colours, theme, stageLabel, summaryOf } = picture;
    const inputs = [
      hall,
      colours,
      theme,
      stageLabel,
      summaryOf,
      camera,
      screen,
      pixelRatio,
      marksWithSeats,
    ];
    if (inputs.some((input, i) => input !== this.#seatInputs[i])) {
      this.#seatInputs = inputs;
      const start = performance.now();
      const labels = layOutLabels(picture, view, measureIn(theme.fontFamily));
      const paintSeats: Painter = (context) => {
        this.#seatPainter.paint(context, picture, view);
        this.#labelPainter.paint(context, picture, view, labels);
        if (marksWithSeats) paintOver(context);
      };
      // In a gesture a canvas that fitted the hall would need a new size on every frame.
      this.#seats.paint(view, paintSeats, moving ? undefined : reachOfHall(hall, labels, camera));
      this.#pace.note(performance.now() - start, motion);
    }

    if (moving || !hasMarks(marks)) this.#overlay.clear();
    else this.#overlay.paint(view, paintOver, reachOfMarks(hall, marks, camera));
    return this.#backdrop.follow(picture, view, screen.restingRatio, motion);
  }

  clear(): void {
    this.#backdrop.clear();
    this.#seatInputs = [];
  }
}

function reachOfHall(hall: Hall, labels: readonly Label[], camera: Camera): Box {
  const boxes = labels.map(({ box }) => boxInHall(camera, box));
  return growBox(boxes.reduce(joinBoxes, hall.bounds), SPILL_PX / camera.k);
}
