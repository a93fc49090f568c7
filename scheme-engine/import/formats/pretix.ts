import { array, type Infer, string, type, unknown } from 'superstruct';
import { boxOfPoints, checkSeatCount, type Point } from '../../model/index.ts';
import { ONLY_ZONE } from '../drawing/zones.ts';
import { checked, Finite, isObject, maybe, Text } from '../json.ts';
import type { Plan } from '../plan.ts';
import { problemOf } from '../problem.ts';
import { median, sampleOf } from '../statistics.ts';
import { corners, ellipse, type Ring } from '../svg/outline.ts';
import { rowLabelOf, STAGE } from '../words.ts';
import { collide, draftOfFloors, emptyFloor, type FloorPlan } from './floors.ts';
import { moved, turned } from './sketch.ts';

const DEFAULT_RADIUS = 10;
const DEFAULT_TEXT_SIZE = 16;

const Position = type({ x: Finite, y: Finite });

const Area = type({
  shape: maybe(string()),
  position: maybe(Position),
  rotation: maybe(Finite),
  color: maybe(string()),
  border_color: maybe(string()),
  rectangle: maybe(type({ width: Finite, height: Finite })),
  circle: maybe(type({ radius: Finite })),
  ellipse: maybe(type({ radius: Position })),
  polygon: maybe(type({ points: array(Position) })),
  text: maybe(
    type({
      text: maybe(Text),
      position: maybe(Position),
      size: maybe(Finite),
      color: maybe(string()),
    }),
  ),
});

const Seat = type({
  seat_number: Text,
  position: Position,
  category: maybe(Text),
  radius: maybe(Finite),
});
const Row = type({ row_number: maybe(Text), position: maybe(Position), seats: array(Seat) });
const Zone = type({
  name: maybe(Text),
  position: maybe(Position),
  rows: maybe(array(Row)),
  areas: maybe(array(Area)),
});
const Pretix = type({ zones: array(Zone) });
const Outline = type({ zones: array(type({ rows: maybe(array(type({ seats: unknown() }))) })) });

/** The pretix API wraps a plan in its `layout`. */
const planIn = (json: unknown): unknown =>
  isObject(json) && isObject(json.layout) ? json.layout : json;

export function isPretix(json: unknown): boolean {
  const plan = planIn(json);
  if (!isObject(plan) || !Array.isArray(plan.zones)) return false;
  return plan.zones.some(
    (zone) =>
      isObject(zone) && Array.isArray(zone.rows) && ('position' in zone || zone.rows.some(isRow)),
  );
}

const isRow = (row: unknown): boolean => isObject(row) && 'row_number' in row && 'position' in row;

/** A zone is a sector. `row_label` and `seat_label` only word a ticket ("Row %s"), which the shop does. */
export function readPretix(json: unknown): Plan {
  const rows = checked(planIn(json), Outline, 'pretix plan').zones.flatMap(
    (zone) => zone.rows ?? [],
  );
  checkSeatCount(
    rows.reduce((sum, { seats }) => sum + (Array.isArray(seats) ? seats.length : 0), 0),
  );
  const { zones } = checked(planIn(json), Pretix, 'pretix plan');
  const unknownShapes: string[] = [];
  const floors = zones.map((zone, i) => {
    const floor = floorOf(zone);
    for (const [j, area] of (zone.areas ?? []).entries()) {
      if (!drawArea(area, zone.position, floor)) unknownShapes.push(`zones[${i}].areas[${j}]`);
    }
    return floor;
  });

  const seats = zones.flatMap((zone) => zone.rows ?? []).flatMap((row) => row.seats);
  const radius = median(sampleOf(seats, 500).map((seat) => seat.radius || DEFAULT_RADIUS));
  // The editor shows one zone at a time, so some plans draw a balcony over the stalls.
  const areStacked = collide(floors.map((floor) => floor.seats));
  const named = areStacked ? floors : floors.map((floor) => ({ ...floor, name: '' }));
  return {
    labels: 'read',
    draft: draftOfFloors(named, areStacked, radius),
    problems: problemOf('unsupported', unknownShapes),
  };
}

function floorOf(zone: Infer<typeof Zone>): FloorPlan {
  const sector = zone.name ?? '';
  const floor = emptyFloor(sector);
  for (const { row_number, position, seats } of zone.rows ?? []) {
    const row = rowLabelOf(row_number ?? '');
    for (const seat of seats) {
      const { x, y } = moved(moved(seat.position, position), zone.position);
      floor.seats.push({
        x,
        y,
        sector,
        row,
        label: seat.seat_number,
        zone: seat.category || ONLY_ZONE,
      });
    }
  }
  return floor;
}

/** Tells whether the area's shape is a known one. */
function drawArea(
  area: Infer<typeof Area>,
  offset: Point | null | undefined,
  floor: FloorPlan,
): boolean {
  const origin = moved(area.position ?? { x: 0, y: 0 }, offset);
  const place = (points: Ring): Ring =>
    turned(
      points.map((point) => moved(point, origin)),
      area.rotation,
      origin,
    );
  const shape = shapeOf(area);
  const outline = place(shape ?? []);
  floor.sketch.shape(outline, area.color, area.border_color);
  const text = area.text?.text ?? '';
  const [centre] = place([area.text?.position ?? { x: 0, y: 0 }]);
  floor.sketch.text(
    text,
    centre,
    area.text?.size ?? DEFAULT_TEXT_SIZE,
    area.rotation ?? 0,
    area.text?.color,
  );
  if (STAGE.test(text)) floor.stage ??= boxOfPoints([...outline, centre]);
  return shape !== undefined;
}

function shapeOf({
  shape,
  rectangle,
  circle,
  ellipse: oval,
  polygon,
}: Infer<typeof Area>): Ring | undefined {
  const origin = { x: 0, y: 0 };
  if (shape === 'rectangle' && rectangle) return corners(0, 0, rectangle.width, rectangle.height);
  if (shape === 'circle' && circle) return ellipse(origin, circle.radius, circle.radius);
  if (shape === 'ellipse' && oval) return ellipse(origin, oval.radius.x, oval.radius.y);
  if (shape === 'polygon' && polygon) return polygon.points;
  return shape === 'text' ? [] : undefined;
}
