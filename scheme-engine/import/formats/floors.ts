import {
  type Box,
  boxOfPoints,
  boxWidth,
  checkSeatCount,
  type HallDraft,
  joinBoxes,
  type Point,
  type StandingDraft,
} from '../../model/index.ts';
import { arrangeSeats, type LabelledSeat } from '../layout/arrange.ts';
import { PointGrid } from '../layout/point-grid.ts';
import { roomyRadius, spacingOf } from '../layout/spacing.ts';
import { sampledIndexes, shareOf } from '../statistics.ts';
import { Sketch } from './sketch.ts';

/** One level of a hall, in coordinates that it may share with the others. */
export interface FloorPlan {
  readonly name: string;
  readonly seats: LabelledSeat[];
  readonly standing: StandingDraft[];
  readonly sketch: Sketch;
  stage?: Box;
}

/** Of the widest floor. */
const GAP = 0.08;

export const emptyFloor = (name = ''): FloorPlan => ({
  name,
  seats: [],
  standing: [],
  sketch: new Sketch(),
});

/** A hall of floors, which are laid side by side if they `areStacked` in the file. */
export function draftOfFloors(
  floors: readonly FloorPlan[],
  areStacked: boolean,
  largestRadius = Infinity,
): HallDraft {
  checkSeatCount(floors.reduce((sum, { seats }) => sum + seats.length, 0));
  const shifts = areStacked ? shiftsOf(floors.map(boxOfFloor)) : floors.map(() => 0);
  const isNamed = floors.length > 1;
  const sketch = new Sketch();
  let stage: Box | undefined;
  const placed = floors.map(({ name, seats, standing, sketch: own, stage: drawn }, i) => {
    const move = <Place extends Point>(place: Place): Place => ({
      ...place,
      x: place.x + shifts[i],
    });
    const floor = isNamed ? name : '';
    sketch.place(own, shifts[i]);
    stage ??= drawn && { ...drawn, minX: drawn.minX + shifts[i], maxX: drawn.maxX + shifts[i] };
    return {
      seats: isNamed ? seats.map((seat) => ({ ...move(seat), floor })) : seats,
      standing: standing.map((area) => ({ ...area, floor, outline: area.outline.map(move) })),
    };
  });
  const seats = placed.length === 1 ? placed[0].seats : placed.flatMap((floor) => floor.seats);
  return {
    backdrop: sketch.markup,
    backdropBox: sketch.box,
    stage,
    seatRadius: Math.min(largestRadius, roomyRadius(spacingOf(seats))),
    sectors: arrangeSeats(seats),
    standing: placed.flatMap((floor) => floor.standing),
  };
}

function boxOfFloor({ seats, standing, sketch }: FloorPlan): Box {
  const boxes = standing.map(({ outline }) => boxOfPoints(outline));
  return [...boxes, ...(sketch.box ? [sketch.box] : [])].reduce(joinBoxes, boxOfPoints(seats));
}

function shiftsOf(boxes: readonly Box[]): number[] {
  const gap = GAP * boxes.reduce((widest, box) => Math.max(widest, boxWidth(box)), 0);
  let right: number | undefined;
  return boxes.map((box) => {
    if (box.minX > box.maxX) return 0;
    const shift = right === undefined ? 0 : right + gap - box.minX;
    right = box.maxX + shift;
    return shift;
  });
}

/** Whether groups of seats are drawn over one another, and not merely one around the other. */
export function collide(groups: readonly (readonly Point[])[]): boolean {
  if (groups.length < 2) return false;
  const pitch = spacingOf(groups.reduce((a, b) => (b.length > a.length ? b : a))).usual;
  const owners = groups.flatMap((seats, i) => seats.map(() => i));
  const all = groups.flat();
  const grid = new PointGrid(all, pitch);
  const isCovered = (i: number): boolean =>
    (owners[grid.nearest(all[i], 0.7 * pitch, i)] ?? owners[i]) !== owners[i];
  return shareOf(sampledIndexes(all.length, 1_000), isCovered) > 0.05;
}
