import type { Point, RowDraft } from '../../../../scheme-engine/model/index.ts';

export const SEAT_RADIUS = 10;
export const SEAT_PITCH = 24;
export const ROW_PITCH = 29;
/** From the centre of a row's last seat to the middle of the aisle: room for the row's label. */
export const ROW_END = 46;
/** Rows are stretched to end flush with their aisles, but never so far that the seats drift apart. */
const MAX_SEAT_PITCH = 26;

/** A stretch of an auditorium's front edge. Rows run parallel to it, each at its own depth. */
export interface Bay {
  /** The middle of the edge. */
  readonly origin: Point;
  /** The way depth grows from there, in radians clockwise from the x axis. */
  readonly heading: number;
  readonly width: number;
  /** The angle through which the edge turns; 0 if it is straight. */
  readonly turn: number;
}

export const degrees = (angle: number): number => (angle * Math.PI) / 180;

export const widthAt = (bay: Bay, depth: number): number => bay.width + bay.turn * depth;

/** `offset` is measured along the row from its middle, clockwise around the auditorium. */
export function pointAt(bay: Bay, depth: number, offset: number): Point {
  const angle = (offset * bay.turn) / widthAt(bay, depth);
  const radius = bay.width / bay.turn + depth;
  const out = bay.turn === 0 ? depth : depth - radius * (1 - Math.cos(angle));
  const along = bay.turn === 0 ? offset : radius * Math.sin(angle);
  const cos = Math.cos(bay.heading);
  const sin = Math.sin(bay.heading);
  return { x: bay.origin.x + out * cos - along * sin, y: bay.origin.y + out * sin + along * cos };
}

export type Stretch = Pick<Bay, 'width' | 'turn'>;

export const arc = (radius: number, turn: number): Stretch => ({ width: radius * turn, turn });
export const straight = (width: number): Stretch => ({ width, turn: 0 });

/** Joins stretches end to end, clockwise and without kinks. */
export function chain(start: Point, startHeading: number, stretches: readonly Stretch[]): Bay[] {
  let end = start;
  let heading = startHeading;
  return stretches.map((stretch) => {
    const atStart = { ...stretch, origin: end, heading };
    const origin = pointAt(atStart, 0, stretch.width / 2);
    end = pointAt(atStart, 0, stretch.width);
    heading += stretch.turn;
    return { ...stretch, origin, heading: heading - stretch.turn / 2 };
  });
}

/** The part of a bay between two shares of its width. */
export function slice(bay: Bay, from: number, to: number): Bay {
  const middle = (from + to - 1) / 2;
  return {
    origin: pointAt(bay, 0, middle * bay.width),
    heading: bay.heading + middle * bay.turn,
    width: (to - from) * bay.width,
    turn: (to - from) * bay.turn,
  };
}

export function split(bay: Bay, parts: number): Bay[] {
  return Array.from({ length: parts }, (_, i) => slice(bay, i / parts, (i + 1) / parts));
}

/** How many seats fit when the first and the last are `span` apart at most. */
export const seatsIn = (span: number): number => Math.floor(span / SEAT_PITCH) + 1;

/** Offsets of evenly spaced seats around the middle of a row. */
export function spread(span: number): number[] {
  const count = seatsIn(span);
  const pitch = Math.min(MAX_SEAT_PITCH, span / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, i) => (i - (count - 1) / 2) * pitch);
}

export function numberedRow(number: number, places: readonly Point[], zone: string): RowDraft {
  return {
    label: String(number),
    seats: places.map(({ x, y }, i) => ({ x, y, label: String(i + 1), zone })),
  };
}
