import {
  boxCentre,
  boxOfPoints,
  checkSeatCount,
  MAX_SEATS,
  type Point,
  SEAT_MARKS,
} from '../../model/index.ts';
import { ONLY_ZONE } from '../drawing/zones.ts';
import { checked, isObject } from '../json.ts';
import type { Plan } from '../plan.ts';
import { problemOf } from '../problem.ts';
import { corners, ellipse, type Ring } from '../svg/outline.ts';
import { STAGE } from '../words.ts';
import { draftOfFloors, emptyFloor, type FloorPlan } from './floors.ts';
import { Chart, type Figure, type Seat, SubChart } from './seats-io-schema.ts';
import { moved, PLATE, turned } from './sketch.ts';

const WHAT = 'seats.io chart';
const SEAT_RADIUS = 9;
const DEFAULT_TEXT_SIZE = 16;

/** Where in the chart a sub-chart lies. */
interface Context {
  readonly chart: Chart;
  readonly floor: FloorPlan;
  readonly section: Figure | undefined;
  readonly offset: Point | undefined;
  /** What no known file shows the meaning of. It is reported, and never guessed at. */
  readonly doubts: string[];
}

export const isSeatsIo = (json: unknown): boolean =>
  isObject(json) && (isObject(json.subChart) || Array.isArray(json.subChartFloors));

export function readSeatsIo(json: unknown): Plan {
  const chart = checked(json, Chart, WHAT);
  const doubts: string[] = [];
  if ((chart.sectionScaleFactor ?? 100) !== 100)
    doubts.push(`sectionScaleFactor ${chart.sectionScaleFactor}`);
  const levels = chart.subChartFloors?.length
    ? chart.subChartFloors.map((level, i) => checked(level, SubChart, WHAT, `subChartFloors[${i}]`))
    : [checked(chart.subChart, SubChart, WHAT, 'subChart')];

  const floors = levels.map((level, i) => {
    const floor = emptyFloor(level.floorDisplayName || level.floorName || String(i + 1));
    const context = { chart, floor, section: undefined, offset: undefined, doubts };
    for (const [j, section] of (level.sections ?? []).entries()) {
      const inner = checked(section.subChart ?? {}, SubChart, WHAT, `sections[${j}].subChart`);
      floor.sketch.shape(section.points ?? [], PLATE);
      readSubChart(inner, { ...context, section, offset: section.topLeft ?? undefined });
    }
    readSubChart(level, context);
    return floor;
  });
  return {
    labels: 'read',
    draft: draftOfFloors(floors, floors.length > 1, SEAT_RADIUS),
    problems: problemOf('unsupported', doubts),
  };
}

const labelOf = (thing: Pick<Figure, 'label'> | undefined): string => thing?.label ?? '';

function readSubChart(chart: SubChart, context: Context): void {
  const { floor, section, doubts } = context;
  const named = (kind: string, thing: Pick<Figure, 'label'>): string =>
    `${kind} ${[labelOf(section), labelOf(thing)].join(' ').trim()}`;

  for (const row of chart.rows ?? []) {
    if (row.curve) doubts.push(named('curved row', row));
    if (row.rotationAngle) doubts.push(named('rotated row', row));
    addSeats(row, false, context);
  }
  for (const table of chart.tables ?? []) {
    if (table.bookAsAWhole) doubts.push(`${named('table', table)} is sold seat by seat, not whole`);
    draw(table, context, PLATE);
    addSeats(table, true, context);
  }
  for (const booth of chart.booths ?? []) {
    doubts.push(`${named('booth', booth)} is not on sale`);
    draw(booth, context, PLATE);
  }
  for (const area of chart.generalAdmissionAreas ?? []) {
    const outline = outlineOf(area, context);
    const capacity = Math.max(0, Math.min(MAX_SEATS, Math.floor(area.capacity ?? 0)));
    const name =
      section && labelOf(section) !== labelOf(area) ? named('', area).trim() : labelOf(area);
    if (outline.length < 3) doubts.push(`${named('area', area)} has no outline`);
    else floor.standing.push({ name, capacity, zone: categoryOf(area, context).name, outline });
  }
  for (const shape of chart.shapes ?? []) {
    const outline = draw(shape, context, shape.fillColor, shape.strokeColor);
    const isStage = shape.smartType === 'stage' || STAGE.test(labelOf(shape));
    if (isStage && outline.length > 0) floor.stage ??= boxOfPoints(outline);
  }
  for (const { text, centerX, centerY, fontSize, rotationAngle, textColor } of chart.texts ?? []) {
    const centre = moved({ x: centerX ?? NaN, y: centerY ?? NaN }, context.offset);
    if (Number.isNaN(centre.x + centre.y)) continue;
    floor.sketch.text(
      text ?? '',
      centre,
      fontSize ?? DEFAULT_TEXT_SIZE,
      rotationAngle ?? 0,
      textColor,
    );
  }
}

function addSeats(
  group: Pick<Figure, 'label'> & { seats?: Seat[] | null; sectionLabel?: string | null },
  isAtTable: boolean,
  context: Context,
): void {
  const { floor, section, offset } = context;
  const sector = labelOf(section) || (group.sectionLabel ?? '');
  for (const seat of group.seats ?? []) {
    const category = categoryOf(seat, context);
    const marks =
      (seat.accessible || category.isAccessible ? SEAT_MARKS.wheelchair : 0) |
      (seat.companionSeat ? SEAT_MARKS.companion : 0) |
      (seat.restrictedView ? SEAT_MARKS.restricted : 0);
    const { x, y } = moved(seat, offset);
    floor.seats.push({
      x,
      y,
      sector,
      row: labelOf(group),
      label: labelOf(seat),
      zone: category.name,
      marks,
      isAtTable,
    });
  }
  checkSeatCount(floor.seats.length);
}

/** A place with no category takes its section's. */
function categoryOf(
  place: Pick<Figure, 'categoryKey' | 'categoryLabel'>,
  { chart, section }: Context,
): { name: string; isAccessible: boolean } {
  const { categoryKey, categoryLabel } =
    (place.categoryKey ?? place.categoryLabel) ? place : (section ?? place);
  const listed = chart.categories?.list.find(({ key }) => key === categoryKey);
  return {
    name: listed?.label || categoryLabel || categoryKey || ONLY_ZONE,
    isAccessible: !!listed?.accessible,
  };
}

function draw(figure: Figure, context: Context, fill?: string | null, edge?: string | null): Ring {
  const { sketch } = context.floor;
  const outline = outlineOf(figure, context);
  if (outline.length < 3) return [];
  sketch.shape(outline, fill, edge);
  sketch.text(
    labelOf(figure),
    boxCentre(boxOfPoints(outline)),
    figure.labelSize ?? DEFAULT_TEXT_SIZE,
  );
  return outline;
}

function outlineOf(figure: Figure, { offset }: Context): Ring {
  const { center, points, width, height, rotationAngle } = figure;
  if (points?.length) return points.map((point) => moved(point, offset));
  if (!center) return [];
  const { x, y } = moved(center, offset);
  const radius = figure.radius1 ?? figure.radius;
  if (radius)
    return turned(ellipse({ x, y }, radius, figure.radius2 ?? radius), rotationAngle, { x, y });
  if (!width || !height) return [];
  return turned(
    corners(x - width / 2, y - height / 2, x + width / 2, y + height / 2),
    rotationAngle,
    { x, y },
  );
}
