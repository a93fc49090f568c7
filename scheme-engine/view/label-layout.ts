import {
  type Box,
  boxCentre,
  boxContains,
  boxesOverlap,
  boxHeight,
  boxOfPoints,
  boxWidth,
  growBox,
  type Hall,
  indexOf,
  oncePerHall,
  type Point,
  seatPoint,
  seatRangeOf,
  type Sector,
  sectorBoxesOf,
  sectorOf,
} from '../model/index.ts';
import { boxInHall, framing, hallToScreen, screenToHall, type View, visibleBox } from './camera.ts';
import { type Label, labelAt, type Measure } from './label.ts';
import { SEAT_RADIUS_PX } from './legibility.ts';
import type { Picture } from './types.ts';

const GAP_PX = 1;
/** The share of a sector's seats that its name may hide, and its name with a summary. */
const MAX_COVERED = { name: 0.16, summary: 0.6 };
/** The floor a seat takes up, in square radii. */
const SEAT_FOOTPRINT = 7;
const LETTER_AREA_PX = 100;
/** So few sectors have room beside them for their names at any zoom. */
const FEW_SECTORS = 30;
const SMALLEST_SUMMARY_PX = 1500;

type Texts = Pick<Picture, 'hall' | 'stageLabel' | 'summaryOf'>;

/**
 * Places the names and row labels that are legible at this zoom, the most important first. None
 * overlaps another, and none covers a seat that is large enough to pick.
 */
export function layOutLabels(texts: Texts, view: View, measure: Measure): Label[] {
  const { hall, stageLabel = '' } = texts;
  const layout = new Layout(texts, view, measure);
  if (hall.stage && !writesOnStage(hall)) layout.nameArea('stage', stageLabel, hall.stage);
  // Whatever the backdrop calls a standing area lies under the area's colour.
  for (const [i, { name, outline }] of hall.standing.entries()) {
    layout.nameArea('standing', name, boxOfPoints(outline), hall.sectors.length + i);
  }
  const summarised = layout.summariseSectors();
  if (hall.backdropHasLabels) return layout.labels;
  layout.nameSectors(summarised);
  layout.labelRows();
  return layout.labels;
}

/** A drawing with any text has most likely named its stage. */
const writesOnStage = oncePerHall(
  (hall) => hall.backdropHasLabels || hall.backdrop.includes('<text'),
);

/** A sector's name and summary, whatever they cover: for the sector under the mouse. */
export function tipOf(texts: Texts, view: View, measure: Measure, sector: Sector): Label {
  return new Layout(texts, view, measure).summary(texts.hall.sectors.indexOf(sector), 13);
}

class Layout {
  readonly labels: Label[] = [];
  readonly #hall: Hall;
  readonly #summaryOf: Texts['summaryOf'];
  readonly #view: View;
  readonly #measure: Measure;
  readonly #seatRadiusPx: number;
  /** Wider than the screen, so that labels slide in and do not pop up. */
  readonly #nearby: Box;
  /** All that the screen shows with the whole hall. Its edge would cut a name that reached further. */
  readonly #inSight: Box;

  constructor({ hall, summaryOf }: Texts, view: View, measure: Measure) {
    this.#summaryOf = summaryOf;
    this.#hall = hall;
    this.#view = view;
    this.#measure = measure;
    this.#seatRadiusPx = hall.seatRadius * view.camera.k;
    this.#nearby = growBox(visibleBox(view.camera, view), 100 / view.camera.k);
    this.#inSight = visibleBox(framing(hall.home, view), view);
  }

  nameArea(kind: 'stage' | 'standing', text: string, area: Box, index?: number): void {
    if (text === '' || !boxesOverlap(area, this.#nearby)) return;
    const { camera } = this.#view;
    const fitting = Math.min(
      (0.8 * camera.k * Math.max(boxWidth(area), 0.6 * boxHeight(area))) / this.#measure(text),
      0.6 * camera.k * boxHeight(area),
    );
    const fontSize = Math.min(16, Math.floor(fitting));
    if (fontSize < 9) return;
    const centre = hallToScreen(camera, boxCentre(area));
    const notes = index === undefined ? [] : this.#summaryOf?.(index);
    const full = this.#label(kind, text, fontSize, centre, notes);
    const fits =
      boxWidth(full.box) < camera.k * boxWidth(area) &&
      boxHeight(full.box) < camera.k * boxHeight(area);
    const label = fits ? full : this.#label(kind, text, fontSize, centre);
    if (!this.#coversSeat(label.box)) this.#add(label);
  }

  /** Gives the sectors that had room for their summary. */
  summariseSectors(): Set<Sector> {
    const summarised = new Set<Sector>();
    if (!this.#summaryOf) return summarised;
    for (const [i, sector] of this.#hall.sectors.entries()) {
      const room = MAX_COVERED.summary * this.#floorOf(sector);
      if (room < SMALLEST_SUMMARY_PX || !boxesOverlap(sectorBoxesOf(this.#hall)[i], this.#nearby))
        continue;
      if (this.#addOverSeats(sector, this.summary(i, 12), room)) summarised.add(sector);
    }
    return summarised;
  }

  summary(index: number, fontSize: number): Label {
    const sector = this.#hall.sectors[index];
    return this.#label(
      'sector',
      sector.name,
      fontSize,
      this.#sectorMiddle(sector),
      this.#summaryOf?.(index),
    );
  }

  nameSectors(named: ReadonlySet<Sector>): void {
    for (const [i, sector] of this.#hall.sectors.entries()) {
      if (named.has(sector)) continue;
      const over = this.#roomForName(sector);
      const beside =
        this.#seatRadiusPx >= SEAT_RADIUS_PX.namedBeside ||
        this.#hall.sectors.length <= FEW_SECTORS;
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

  /** The square pixels that a sector's seats take up, or 0 once they are large enough to pick. */
  #floorOf(sector: Sector): number {
    if (this.#seatRadiusPx >= SEAT_RADIUS_PX.clickable) return 0;
    const [start, end] = seatRangeOf(this.#hall, sector);
    return (end - start) * SEAT_FOOTPRINT * this.#seatRadiusPx ** 2;
  }

  #roomForName(sector: Sector): number {
    const room = MAX_COVERED.name * this.#floorOf(sector);
    // A first guess from the length spares a far view from measuring names that cannot fit.
    return room < LETTER_AREA_PX * (sector.name.length + 1) ? 0 : room;
  }

  #nameOverSeats(sector: Sector, room: number): boolean {
    const middle = this.#sectorMiddle(sector);
    return [13, 11].some((fontSize) =>
      this.#addOverSeats(sector, this.#label('sector', sector.name, fontSize, middle), room),
    );
  }

  #addOverSeats(sector: Sector, label: Label, room: number): boolean {
    const { box, fontSize } = label;
    const { y } = boxCentre(box);
    const inset = Math.min(fontSize, boxWidth(box) / 2);
    const ends = [box.minX + inset, box.maxX - inset];
    return (
      boxWidth(box) * boxHeight(box) <= room &&
      (boxWidth(box) < 4 * fontSize ||
        ends.every((x) => this.#isNearest(sector, { x, y }, 2.5 * this.#seatRadiusPx))) &&
      this.#add(label)
    );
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
      if (!label || !boxContains(this.#inSight, boxInHall(camera, label.box))) return false;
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
    const clearance = this.#seatRadiusPx + 3;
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
    return indexOf(this.#hall).hasSeatNear(
      boxInHall(this.#view.camera, box),
      this.#hall.seatRadius,
    );
  }

  #label(
    kind: Label['kind'],
    text: string,
    fontSize: number,
    at: Point,
    notes: readonly string[] = [],
  ): Label {
    return labelAt(at, { kind, text, fontSize, notes }, this.#measure);
  }

  #sectorMiddle({ firstRow, rowCount }: Sector): Point {
    return this.#rowMiddle(firstRow + (rowCount >> 1));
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
