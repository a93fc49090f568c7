import {
  type Box,
  growBox,
  type Hall,
  type Point,
  type SeatId,
  type Sector,
  seatPoint,
  standingAreaOf,
} from '../model/index.ts';
import { boxOfPlaces } from './camera-rules.ts';
import { type Camera, hallToScreen } from './camera.ts';
import { inkOn } from './label-painter.ts';
import { paintColoursOf, traceOutline } from './seat-painter.ts';
import type { Picture } from './types.ts';

export interface Marks {
  readonly selected: readonly SeatId[];
  readonly active: SeatId | null;
  readonly beacons: readonly SeatId[];
  readonly focused: SeatId | null;
  readonly hovered: SeatId | null;
  /** Under the mouse, while its seats are too small to pick. */
  readonly hoveredSector: Sector | null;
  /** The outline being drawn, in hall units. */
  readonly lasso: readonly Point[];
}

/** The buyer's own seats never get smaller than this, so they can be found from far out. */
const SMALLEST_MARK_PX = 5;
const BEACON_PX = 3.5;
/** How far the focus ring, the widest mark, reaches past the smallest seat. */
const WIDEST_MARK_PX = SMALLEST_MARK_PX + 9;

export function hasMarks(marks: Marks): boolean {
  return Object.values(marks).some((mark) =>
    Array.isArray(mark) ? mark.length > 0 : mark !== null,
  );
}

/** The part of the hall that the marks cover, if they are all of places. */
export function reachOfMarks(hall: Hall, marks: Marks, { k }: Camera): Box | undefined {
  const { selected, beacons, active, focused, hovered, hoveredSector, lasso } = marks;
  if (hoveredSector || lasso.length > 0) return undefined;
  const ids = [...selected, ...beacons, active, focused, hovered].filter((id) => id !== null);
  const places = boxOfPlaces(hall, ids);
  return places ? growBox(places, hall.seatRadius + WIDEST_MARK_PX / k) : undefined;
}

export function paintMarks(
  context: CanvasRenderingContext2D,
  picture: Picture,
  { selected, beacons, active, focused, hovered, lasso }: Marks,
  camera: Camera,
): void {
  const { hall, theme, colours } = picture;
  const radius = Math.max(SMALLEST_MARK_PX, hall.seatRadius * camera.k);
  const centreOf = (seat: SeatId): Point => hallToScreen(camera, seatPoint(hall, seat));

  const trace = (id: SeatId, gap: number): void => {
    const area = standingAreaOf(hall, id);
    if (area) return traceOutline(context, area.outline, camera);
    const { x, y } = centreOf(id);
    context.beginPath();
    context.arc(x, y, radius + gap, 0, 2 * Math.PI);
  };
  const stroke = (colour: string, width: number): void => {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  };

  const paintColours = paintColoursOf(picture);
  for (const id of hall.seatRadius * camera.k < BEACON_PX ? beacons : []) {
    trace(id, BEACON_PX - radius);
    context.fillStyle = paintColours[colours.paints[id]];
    context.fill();
  }
  for (const id of selected) {
    trace(id, 0.5);
    if (standingAreaOf(hall, id)) {
      stroke(theme.selected, 3);
      continue;
    }
    stroke(theme.background, 2);
    context.fillStyle = theme.selected;
    context.fill();
    traceTick(context, centreOf(id), radius);
    stroke(inkOn(theme.selected), Math.max(1.25, radius / 5));
  }
  if (hovered !== null && hovered !== active) {
    trace(hovered, 1.5);
    stroke(theme.mutedText, 1.5);
  }
  if (active !== null) {
    trace(active, 2);
    stroke(theme.text, 2);
  }
  if (focused !== null) {
    trace(focused, 4);
    stroke(theme.background, 7);
    stroke(theme.text, 3);
  }
  if (lasso.length > 0) {
    traceOutline(context, lasso, camera);
    context.fillStyle = theme.selected;
    context.globalAlpha = 0.12;
    context.fill('evenodd');
    context.globalAlpha = 1;
    context.setLineDash([6, 4]);
    stroke(theme.selected, 1.5);
  }
}

function traceTick(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.beginPath();
  context.moveTo(x - 0.42 * radius, y + 0.02 * radius);
  context.lineTo(x - 0.12 * radius, y + 0.32 * radius);
  context.lineTo(x + 0.42 * radius, y - 0.3 * radius);
}
