import {
  type Box,
  boxCentre,
  boxesOverlap,
  boxHeight,
  boxOfPoints,
  boxWidth,
  growBox,
  type Hall,
  indexOf,
  type Point,
  seatPoint,
  seatRangeOf,
  type Sector,
  sectorBoxesOf,
  sectorOf,
} from '../model/index.ts';
import { hallToScreen, screenToHall, type View, visibleBox } from './camera.ts';
import { SEAT_RADIUS_PX } from './legibility.ts';

/** The width of a text in ems. */
export type Measure = (text: string) => number;

export interface Label {
  readonly kind: 'stage' | 'standing' | 'sector' | 'row';
  readonly text: string;
  readonly fontSize: number;
  /** On screen, padding included. */
  readonly box: Box;
}

const PADDING_EM = { x: 0.45, y: 0.25 };
const GAP_PX = 1;
/** A name over its seats may hide this share of them. */
const MAX_COVERED = 0.16;
/** The floor a seat takes up, in square radii. */
const SEAT_FOOTPRINT = 7;
const LETTER_AREA_PX = 100;

/**
 * Places the names and row labels that are legible at this zoom, the most important first. None
 * overlaps another, and none covers a seat that is large enough to pick.
 */
export function layOutLabels(
  hall: Hall,
  stageLabel: string,
  view: View,
  measure: Measure,
): Label[] {
  const layout = new Layout(hall, view, measure);
  if (hall.stage) layout.nameArea('stage', stageLabel, hall.stage);
  for (const area of hall.standing)
    layout.nameArea('standing', area.name, boxOfPoints(area.outline));
  layout.nameSectors();
  layout.labelRows();
  return layout.labels;
}

class Layout {
  readonly labels: Label[] = [];
  readonly #hall: Hall;
  readonly #view: View;
  readonly #measure: Measure;
  readonly #seatRadiusPx: number;
  /** Wider than the screen, so that labels slide in and do not pop up. */
  readonly #nearby: Box;

  constructor(hall: Hall, view: View, measure: Measure) {
    this.#hall = hall;
    this.#view = view;
    this.#measure = measure;
    this.#seatRadiusPx = hall.seatRadius * view.camera.k;
    this.#nearby = growBox(visibleBox(view.camera, view), 100 / view.camera.k);
  }

  nameArea(kind: 'stage' | 'standing', text: string, area: Box): void {
    if (text === '' || !boxesOverlap(area, this.#nearby)) return;
    const { camera } = this.#view;
    const fitting = Math.min(
      (0.8 * camera.k * Math.max(boxWidth(area), 0.6 * boxHeight(area))) / this.#measure(text),
      0.6 * camera.k * boxHeight(area),
    );
    const fontSize = Math.min(16, Math.floor(fitting));
    if (fontSize < 9) return;
    const label = this.#label(kind, text, fontSize, hallToScreen(camera, boxCentre(area)));
    if (!this.#coversSeat(label.box)) this.#add(label);
  }

  nameSectors(): void {
    for (const [i, sector] of this.#hall.sectors.entries()) {
      const over = this.#roomOverSeats(sector);
      const beside = this.#seatRadiusPx >= SEAT_RADIUS_PX.namedBeside;
      if (sector.name === '' || (over === 0 && !beside)) continue;
      const box = sectorBoxesOf(this.#hall)[i];
      if (!boxesOverlap(box, this.#nearby) || (over > 0 && this.#nameOverSeats(sector, over)))
        continue;
      if (beside) this.#nameBesideSeats(sector, box);
    }
  }

  labelRows(): void {
    if (this.#seatRadiusPx < SEAT_RADIUS_PX.rowLabels) return;
    const { rows } = this.#hall;
    const fontSize = Math.min(14, Math.round(4 + this.#seatRadiusPx));
    indexOf(this.#hall).forEachRun(this.#nearby, (start, end, row) => {
      const text = rows.label[row];
      const first = rows.firstSeat[row];
      const last = rows.firstSeat[row + 1] - 1;
      if (text === '' || first === last) return;
      const labelEnd = (seat: number, inner: number): void => {
        const label = this.#beyond(
          'row',
          text,
          fontSize,
          this.#seatOnScreen(seat),
          this.#seatOnScreen(inner),
        );
        if (label) this.#add(label);
      };
      if (start === first) labelEnd(first, first + 1);
      if (end > last) labelEnd(last, last - 1);
    });
  }

  /** How many square pixels of a sector its name may hide. */
  #roomOverSeats(sector: Sector): number {
    if (this.#seatRadiusPx >= SEAT_RADIUS_PX.clickable) return 0;
    const [start, end] = seatRangeOf(this.#hall, sector);
    const room = MAX_COVERED * (end - start) * SEAT_FOOTPRINT * this.#seatRadiusPx ** 2;
    // A first guess from the length spares a far view from measuring names that cannot fit.
    return room < LETTER_AREA_PX * (sector.name.length + 1) ? 0 : room;
  }

  #nameOverSeats(sector: Sector, room: number): boolean {
    const middle = this.#rowMiddle(sector.firstRow + (sector.rowCount >> 1));
    return [13, 11].some((fontSize) => {
      const label = this.#label('sector', sector.name, fontSize, middle);
      const inset = Math.min(fontSize, boxWidth(label.box) / 2);
      const ends = [label.box.minX + inset, label.box.maxX - inset];
      return (
        boxWidth(label.box) * boxHeight(label.box) <= room &&
        (boxWidth(label.box) < 4 * fontSize ||
          ends.every((x) => this.#isNearest(sector, { x, y: middle.y }, 2 * this.#seatRadiusPx))) &&
        this.#add(label)
      );
    });
  }

  #nameBesideSeats(sector: Sector, box: Box): void {
    const { name, firstRow, rowCount } = sector;
    const { camera } = this.#view;
    const fontSize = this.#seatRadiusPx < SEAT_RADIUS_PX.numbered ? 11 : 13;
    const span = camera.k * Math.hypot(boxWidth(box), boxHeight(box));
    if (span < 0.6 * fontSize * this.#measure(name)) return;

    const front = this.#rowMiddle(firstRow);
    const back = this.#rowMiddle(firstRow + rowCount - 1);
    const centre = hallToScreen(camera, boxCentre(box));
    const halfWidth = (camera.k * boxWidth(box)) / 2 - this.#seatRadiusPx;
    const halfHeight = (camera.k * boxHeight(box)) / 2 - this.#seatRadiusPx;
    const side = (x: number, y: number): [Point, Point] => {
      const edge = { x: centre.x + x * halfWidth, y: centre.y + y * halfHeight };
      return [edge, { x: edge.x - x, y: edge.y - y }];
    };
    const spots = [[front, back], [back, front], side(0, -1), side(0, 1), side(-1, 0), side(1, 0)];
    spots.some(([edge, inner]) => {
      const label = this.#beyond('sector', name, fontSize, edge, inner);
      if (!label) return false;
      // Nearer to a neighbour, it would pass for the neighbour's name.
      const reach = boxWidth(label.box) + 4 * this.#seatRadiusPx;
      return this.#isNearest(sector, boxCentre(label.box), reach) && this.#add(label);
    });
  }

  /** A label just past the seat at `edge`, on the side away from `inner`, if no seat is there. */
  #beyond(
    kind: Label['kind'],
    text: string,
    fontSize: number,
    edge: Point,
    inner: Point,
  ): Label | null {
    const length = Math.hypot(edge.x - inner.x, edge.y - inner.y);
    if (length === 0) return null;
    const wayX = (edge.x - inner.x) / length;
    const wayY = (edge.y - inner.y) / length;
    const { box } = this.#label(kind, text, fontSize, edge);
    const clearance = this.#seatRadiusPx + (kind === 'row' ? 1 : 3);
    const distance =
      Math.abs(wayX) * (boxWidth(box) / 2 + clearance) +
      Math.abs(wayY) * (boxHeight(box) / 2 + clearance);
    const centre = { x: edge.x + wayX * distance, y: edge.y + wayY * distance };
    const label = this.#label(kind, text, fontSize, centre);
    return this.#coversSeat(label.box) ? null : label;
  }

  #add(label: Label): boolean {
    const space = growBox(label.box, GAP_PX);
    if (this.labels.some(({ box }) => boxesOverlap(box, space))) return false;
    this.labels.push(label);
    return true;
  }

  /** Whether the seat nearest to a point on screen is within reach and in this sector. */
  #isNearest(sector: Sector, point: Point, reachPx: number): boolean {
    const { camera } = this.#view;
    const seat = indexOf(this.#hall).nearest(screenToHall(camera, point), reachPx / camera.k);
    return seat !== null && sectorOf(this.#hall, seat) === sector;
  }

  #coversSeat(box: Box): boolean {
    const { x, y, k } = this.#view.camera;
    const inHall = {
      minX: (box.minX - x) / k,
      minY: (box.minY - y) / k,
      maxX: (box.maxX - x) / k,
      maxY: (box.maxY - y) / k,
    };
    return indexOf(this.#hall).hasSeatNear(inHall, this.#hall.seatRadius);
  }

  #label(kind: Label['kind'], text: string, fontSize: number, { x, y }: Point): Label {
    const padded = kind === 'row' ? 0 : fontSize;
    const halfWidth = (fontSize * this.#measure(text)) / 2 + padded * PADDING_EM.x;
    const halfHeight = fontSize / 2 + padded * PADDING_EM.y;
    const box = {
      minX: x - halfWidth,
      minY: y - halfHeight,
      maxX: x + halfWidth,
      maxY: y + halfHeight,
    };
    return { kind, text, fontSize, box };
  }

  #rowMiddle(row: number): Point {
    const { firstSeat } = this.#hall.rows;
    const twiceMiddle = firstSeat[row] + firstSeat[row + 1] - 1;
    const a = this.#seatOnScreen(Math.floor(twiceMiddle / 2));
    const b = this.#seatOnScreen(Math.ceil(twiceMiddle / 2));
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  }

  #seatOnScreen(seat: number): Point {
    return hallToScreen(this.#view.camera, seatPoint(this.#hall, seat));
  }
}
