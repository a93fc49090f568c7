import {
  type Box,
  buildHall,
  growBox,
  type Point,
  type RowDraft,
} from '../../../../scheme-engine/model/index.ts';
import { arc, chain, degrees, pointAt, SEAT_RADIUS, straight, widthAt } from './bay.ts';
import { byRussianName, type DemoHall } from './demo-hall.ts';
import { circle, COLOURS, contour, rectangle, softened, stroked } from './drawing.ts';
import { withRestrictedView, withWheelchairBay } from './marks.ts';
import { backOf, drawStands, rowsOf, type Stand, tier } from './stand.ts';

const FLOOR = { ru: 'Танцпол', en: 'Standing floor', kz: 'Би алаңы', ch: '内场站席' };
const FLOOR_CAPACITY = 3_000;

const HALF_WIDTH = 900;
const SIDE_LENGTH = 1_950;
const CORNER_RADIUS = 560;
const STAGE: Box = { minX: -560, minY: -60, maxX: 560, maxY: 380 };
const LOWER_TIER = { front: 50, rowCount: 20 };
const UPPER_TIER = { front: backOf(LOWER_TIER) + 130, rowCount: 20 };
const WALL_DEPTH = backOf(UPPER_TIER) + 100;
const ROWS_BEHIND_SPEAKERS = 4;
const BACK_WALL = -220;

/** A concert in an indoor arena: two tiers around a standing floor, with the stage at one end. */
export function arena(): DemoHall {
  const side = straight(SIDE_LENGTH);
  const corner = arc(CORNER_RADIUS, degrees(90));
  const end = straight(2 * (HALF_WIDTH - CORNER_RADIUS));
  const bowl = chain({ x: HALF_WIDTH, y: 0 }, 0, [side, corner, end, corner, side]);
  const tiers = [LOWER_TIER, UPPER_TIER].map((rows) => bowl.flatMap((bay) => tier(bay, rows, 23)));

  const outerX = HALF_WIDTH + WALL_DEPTH;
  const rearWall = `V${BACK_WALL + 200}q0 -200 200 -200H${outerX - 200}q200 0 200 200Z`;
  const floorEnd = SIDE_LENGTH + CORNER_RADIUS;
  const building = { minX: -outerX, minY: BACK_WALL, maxX: outerX, maxY: floorEnd + WALL_DEPTH };
  const roundedEnd = [bowl[1], bowl[3]].flatMap((bay) =>
    Array.from({ length: 25 }, (_, i) => pointAt(bay, -70, (i / 24 - 0.5) * widthAt(bay, -70))),
  );
  const barrier: Point[] = [-1, 1].map((x) => ({ x: x * (HALF_WIDTH - 70), y: STAGE.maxY + 130 }));

  const hall = buildHall({
    seatRadius: SEAT_RADIUS,
    stage: STAGE,
    sectors: tiers.flatMap((stands, level) =>
      stands.map((stand, i) => ({
        name: String(100 * (level + 1) + i + 1),
        rows: markedRows(stand, level),
      })),
    ),
    standing: [
      {
        name: FLOOR.ru,
        capacity: FLOOR_CAPACITY,
        zone: 'floor',
        outline: [...barrier, ...roundedEnd],
      },
    ],
    backdropBox: growBox(building, 16),
    backdrop: [
      stroked(contour(bowl, WALL_DEPTH) + rearWall, COLOURS.wall, 16, COLOURS.building),
      drawStands(tiers.flat()),
      drawStage(),
    ].join(''),
  });
  return { hall, names: byRussianName([FLOOR]) };
}

const isSideOn = ({ bay }: Stand): boolean => bay.origin.y < STAGE.maxY + 200;

/** The speakers hide part of the stage from the lower stands beside it. */
function markedRows(stand: Stand, level: number): RowDraft[] {
  const rows = rowsOf(stand, (row) => zoneOf(stand, level, row));
  if (level > 0) return rows;
  if (!isSideOn(stand)) return withWheelchairBay(rows);
  return rows.map((row, i) => (i < ROWS_BEHIND_SPEAKERS ? withRestrictedView(row) : row));
}

function zoneOf(stand: Stand, level: number, row: number): string {
  const isAlongside = stand.bay.origin.y < SIDE_LENGTH;
  const view = isSideOn(stand) ? 2 : isAlongside ? 0 : 1;
  return 'ABCDEF'[view + 2 * level + (row < 10 ? 0 : 1)];
}

function drawStage(): string {
  const speakers = [-1, 1].map((side) =>
    rectangle({ minX: side * 660, minY: 200, maxX: side * 800, maxY: STAGE.maxY }),
  );
  const lamps = Array.from({ length: 13 }, (_, i) => circle({ x: (i - 6) * 80, y: 345 }, 5));
  return [
    softened(speakers.join(''), COLOURS.passage),
    stroked(rectangle(STAGE), COLOURS.stage, 60, COLOURS.stage),
    stroked(`M${STAGE.minX + 50} ${STAGE.minY + 20}H${STAGE.maxX - 50}`, COLOURS.stageEdge, 18),
    softened(lamps.join(''), COLOURS.stageEdge),
  ].join('');
}
