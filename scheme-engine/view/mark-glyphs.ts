import { type Hall, type Point, SEAT_MARKS, type SeatId } from '../model/index.ts';

export type SeatMark = keyof typeof SEAT_MARKS;

/** SVG paths to stroke, in a square of 24 units. A seat with several marks shows the first. */
export const MARK_GLYPHS: Readonly<Record<SeatMark, string>> = {
  wheelchair:
    'M10.5 3.2a.8.8 0 1 0 0 1.6.8.8 0 0 0 0-1.6Zm0 4.3V14h6l2.3 5.5M10.5 10h5M7 11.2a5.2 5.2 0 1 0 7.4 6.3',
  companion: 'M12 4.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6ZM6 19a6 5.2 0 0 1 12 0',
  restricted: 'M3 12c4.5-7.5 13.5-7.5 18 0-4.5 7.5-13.5 7.5-18 0ZM5.5 19l13-14',
};

const MARKS = Object.keys(MARK_GLYPHS) as SeatMark[];

export function marksOf({ seats }: Hall, id: SeatId): SeatMark[] {
  return id < seats.count ? MARKS.filter((mark) => seats.marks[id] & SEAT_MARKS[mark]) : [];
}

export function paintGlyph(
  context: CanvasRenderingContext2D,
  mark: SeatMark,
  { x, y }: Point,
  seatRadiusPx: number,
  ink: string,
): void {
  const scale = seatRadiusPx / 15;
  context.save();
  context.transform(scale, 0, 0, scale, x - 12 * scale, y - 12 * scale);
  context.strokeStyle = ink;
  context.lineWidth = 2.2;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.stroke(new Path2D(MARK_GLYPHS[mark]));
  context.restore();
}
