import { boxHeight, boxWidth, growBox, type Hall, indexOf, type Point } from '../model/index.ts';
import { type Camera, hallToScreen, pixelsOf, type View, visibleBox } from './camera.ts';
import { TAKEN_SCALE } from './legibility.ts';
import { rememberLast } from '../model/remember-last.ts';
import { BORDER, MAX_STAMP_RADIUS, rasteriseSeats } from './seat-raster.ts';
import { type Picture, TAKEN } from './types.ts';

/** Draws every visible place in its colour. It keeps one buffer of pixels between frames. */
export class SeatPainter {
  #bytes = new Uint8ClampedArray();

  paint(context: CanvasRenderingContext2D, picture: Picture, view: View): void {
    const { hall, colours } = picture;
    const paintColours = paintColoursOf(picture);
    if (hall.seatRadius * view.camera.k * view.pixelRatio > MAX_STAMP_RADIUS) {
      drawDiscs(context, hall, colours.paints, paintColours, view);
    } else {
      // Far out, a hall covers half of the canvas, and the rest need not be cleared or copied.
      const pixels = pixelsOf(view, hall.bounds);
      const { minX: left, minY: top } = pixels;
      const image = this.#clearImage(boxWidth(pixels) + 2 * BORDER, boxHeight(pixels) + 2 * BORDER);
      const { x, y, k } = view.camera;
      const camera = { x: x - left / view.pixelRatio, y: y - top / view.pixelRatio, k };
      rasteriseSeats(image, hall, colours.paints, paintColours, camera, view.pixelRatio);
      // Pixels are put past the transform, which says where on the view this canvas lies.
      const { e, f } = context.getTransform();
      context.putImageData(image, Math.round(e) + left - BORDER, Math.round(f) + top - BORDER);
    }
    drawStandingAreas(context, picture, view.camera);
  }

  #clearImage(width: number, height: number): ImageData {
    const length = 4 * width * height;
    // With room to spare, since the hall grows on every frame of a zoom.
    if (this.#bytes.length < length) this.#bytes = new Uint8ClampedArray(2 * length);
    return new ImageData(this.#bytes.subarray(0, length).fill(0), width, height);
  }
}

/** The colour of each paint, `TAKEN` included. */
export function paintColoursOf({ theme, colours }: Picture): readonly string[] {
  return joinColours(theme.taken, colours.palette);
}

const joinColours = rememberLast((taken: string, palette: readonly string[]) => [
  taken,
  ...palette,
]);

export function radiusOf(paint: number, seatRadius: number): number {
  return paint === TAKEN ? seatRadius * TAKEN_SCALE : seatRadius;
}

function drawDiscs(
  context: CanvasRenderingContext2D,
  hall: Hall,
  paints: Uint8Array,
  paintColours: readonly string[],
  view: View,
): void {
  const { x, y, k } = view.camera;
  const radius = hall.seatRadius * k;
  const box = growBox(visibleBox(view.camera, view), hall.seatRadius);
  let current = -1;
  indexOf(hall).forEachSeat(box, (seat) => {
    if (paints[seat] !== current) {
      current = paints[seat];
      context.fillStyle = paintColours[current];
    }
    const size = radiusOf(current, radius);
    context.beginPath();
    context.arc(hall.seats.x[seat] * k + x, hall.seats.y[seat] * k + y, size, 0, 2 * Math.PI);
    context.fill();
  });
}

function drawStandingAreas(
  context: CanvasRenderingContext2D,
  picture: Picture,
  camera: Camera,
): void {
  const { hall, colours } = picture;
  const paintColours = paintColoursOf(picture);
  context.lineWidth = 1.5;
  for (const [i, area] of hall.standing.entries()) {
    const colour = paintColours[colours.paints[hall.seats.count + i]];
    context.fillStyle = colour;
    context.strokeStyle = colour;
    traceOutline(context, area.outline, camera);
    context.globalAlpha = 0.3;
    context.fill();
    context.globalAlpha = 1;
    context.stroke();
  }
}

export function traceOutline(
  context: CanvasRenderingContext2D,
  outline: readonly Point[],
  camera: Camera,
): void {
  context.lineJoin = 'round';
  context.beginPath();
  for (const corner of outline) {
    const { x, y } = hallToScreen(camera, corner);
    context.lineTo(x, y);
  }
  context.closePath();
}
