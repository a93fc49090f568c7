import {
  type Box,
  buildHall,
  growBox,
  type Point,
  type RowDraft,
} from '../../../../scheme-engine/model/index.ts';
import {
  arc,
  type Bay,
  chain,
  degrees,
  numberedRow,
  pointAt,
  ROW_END,
  ROW_PITCH,
  SEAT_PITCH,
  SEAT_RADIUS,
  slice,
  split,
  spread,
} from './bay.ts';
import { byRussianName, type DemoHall, type Name } from './demo-hall.ts';
import { at, circle, COLOURS, contour, filled, rectangle, softened, stroked } from './drawing.ts';
import { withRestrictedView, withWheelchairBay } from './marks.ts';
import { backOf, drawStands, rowsOf, type Stand } from './stand.ts';
import * as names from './theatre-names.ts';

interface Section {
  readonly name: Name;
  readonly floor: Name;
  readonly rows: readonly RowDraft[];
}

// The horseshoe is a half circle around the origin, with sides that close in towards the stage.
const REAR_RADIUS = 530;
const SIDE_RADIUS = 1_700;
const SIDE_TURN = degrees(20);
const PROSCENIUM: Point = {
  x: REAR_RADIUS - SIDE_RADIUS * (1 - Math.cos(SIDE_TURN)),
  y: -SIDE_RADIUS * Math.sin(SIDE_TURN),
};
const HORSESHOE = chain(PROSCENIUM, -SIDE_TURN, [
  arc(SIDE_RADIUS, SIDE_TURN),
  arc(REAR_RADIUS, Math.PI),
  arc(SIDE_RADIUS, SIDE_TURN),
]);
const STAGE: Box = { minX: -400, minY: PROSCENIUM.y - 270, maxX: 400, maxY: PROSCENIUM.y - 30 };
const FRONT_ROW: Bay = { origin: { x: 0, y: -370 }, heading: degrees(90), ...arc(1_500, 1) };

const BOXES = { front: 44, rowCount: 2 };
const CIRCLE = { front: backOf(BOXES) + 76, rowCount: 3 };
const BALCONY = { front: backOf(CIRCLE) + 76, rowCount: 3 };
const WALL_DEPTH = backOf(BALCONY) + 32;

/** A horseshoe opera house: stalls and amphitheatre, a ring of boxes, and two balconies. */
export function theatre(): DemoHall {
  const upstairs = [...boxes(), ...balconies()];
  const sections: Section[] = [
    ...floorBlocks(names.STALLS, 0, 17, stallsZone),
    ...floorBlocks(names.AMPHITHEATRE, 18.5, 10, (row, isCentre) =>
      isCentre && row < 5 ? 'C' : 'D',
    ),
    ...upstairs.map(({ name, floor, stand, zones }) => ({
      name,
      floor,
      rows: rowsOf(stand, (row) => zones[row]).map((row, i) =>
        i > 0 && isBesideStage(stand) ? withRestrictedView(row) : row,
      ),
    })),
  ];
  const outerX = REAR_RADIUS + WALL_DEPTH + 24;
  const hall = buildHall({
    seatRadius: SEAT_RADIUS,
    stage: STAGE,
    sectors: sections.map(({ name, floor, rows }) => ({ name: name.ru, floor: floor.ru, rows })),
    standing: [],
    backdropBox: { minX: -outerX, minY: STAGE.minY - 74, maxX: outerX, maxY: outerX },
    backdrop: drawHouse(upstairs.map(({ stand }) => stand)) + drawStage(),
  });
  return { hall, names: byRussianName(sections.map(({ name }) => name)) };
}

/** Behind the front row there, the near side of the stage is out of sight. */
const isBesideStage = ({ bay }: Stand): boolean => bay.origin.y < PROSCENIUM.y / 3;

function stallsZone(row: number, isCentre: boolean): string {
  return 'ABC'[(row < 10 ? 0 : 1) + (isCentre ? 0 : 1)];
}

/** Three blocks of curved rows, parted by two aisles and trimmed to the horseshoe. */
function floorBlocks(
  name: Name,
  rowsBefore: number,
  rowCount: number,
  zoneOf: (row: number, isCentre: boolean) => string,
): Section[] {
  const block = (offsetsOf: (centreSpan: number) => number[], isCentre: boolean): RowDraft[] =>
    Array.from({ length: rowCount }, (_, row) => {
      const depth = (rowsBefore + row) * ROW_PITCH;
      const places = offsetsOf(11 * SEAT_PITCH + depth / 9)
        .map((offset) => pointAt(FRONT_ROW, depth, -offset))
        .filter((place) => distanceToWall(place) >= ROW_END);
      return numberedRow(row + 1, places.length > 2 ? places : [], zoneOf(row, isCentre));
    });
  const rightward = (centreSpan: number): number[] =>
    Array.from({ length: 20 }, (_, i) => centreSpan / 2 + 2 * ROW_END + i * SEAT_PITCH);
  const leftward = (centreSpan: number): number[] =>
    rightward(centreSpan)
      .map((offset) => -offset)
      .reverse();
  const floor = names.STALLS;
  return [
    { name, floor, rows: withWheelchairBay(block(spread, true)) },
    { name: names.left(name), floor, rows: block(leftward, false) },
    { name: names.right(name), floor, rows: block(rightward, false) },
  ];
}

function distanceToWall({ x, y }: Point): number {
  if (y >= 0) return REAR_RADIUS - Math.hypot(x, y);
  return SIDE_RADIUS - Math.hypot(Math.abs(x) + SIDE_RADIUS - REAR_RADIUS, y);
}

interface Upstairs {
  readonly name: Name;
  readonly floor: Name;
  readonly stand: Stand;
  /** A letter for each row. */
  readonly zones: string;
}

function boxes(): Upstairs[] {
  const [rightSide, rear, leftSide] = HORSESHOE;
  const onRight = [...split(rightSide, 4), ...split(slice(rear, 0, 0.42), 4)];
  const onLeft = [...split(slice(rear, 0.58, 1), 4), ...split(leftSide, 4)].reverse();
  // Odd numbers on the left and even on the right, counting from the stage.
  const numbered = onLeft.flatMap((bay, i) => [bay, onRight[i]]);
  return [
    ...numbered.map((bay, i) => ({
      name: names.box(i + 1),
      floor: names.STALLS,
      stand: { bay, ...BOXES },
      zones: bay.origin.y < 0 ? 'CC' : 'BB',
    })),
    {
      name: names.ROYAL_BOX,
      floor: names.STALLS,
      stand: { bay: slice(rear, 0.42, 0.58), ...BOXES },
      zones: 'AA',
    },
  ];
}

function balconies(): Upstairs[] {
  const [rightSide, rear, leftSide] = HORSESHOE;
  const [rightThird, middle, leftThird] = split(rear, 3);
  const { left, right, DRESS_CIRCLE, SIDE_GALLERY } = names;
  const parts: [Name, Bay, typeof CIRCLE, string][] = [
    [DRESS_CIRCLE, middle, CIRCLE, 'CCC'],
    [left(DRESS_CIRCLE), leftThird, CIRCLE, 'DDD'],
    [right(DRESS_CIRCLE), rightThird, CIRCLE, 'DDD'],
    [left(SIDE_GALLERY), leftSide, CIRCLE, 'EEE'],
    [right(SIDE_GALLERY), rightSide, CIRCLE, 'EEE'],
    [names.BALCONY, middle, BALCONY, 'EEE'],
    [left(names.BALCONY), leftThird, BALCONY, 'FFF'],
    [right(names.BALCONY), rightThird, BALCONY, 'FFF'],
  ];
  return parts.map(([name, bay, rows, zones]) => ({
    name,
    floor: rows === CIRCLE ? DRESS_CIRCLE : names.BALCONY,
    stand: { bay, ...rows },
    zones,
  }));
}

function drawHouse(stands: readonly Stand[]): string {
  // The wall steps in where the top balcony ends, and again around the stage.
  const [, rear] = HORSESHOE;
  const sideDepth = backOf(CIRCLE) + 32;
  const stageHouse = growBox({ ...STAGE, maxY: 0 }, 50);
  const shell = [
    `${contour(HORSESHOE, sideDepth)}Z`,
    `${contour([rear], WALL_DEPTH)}Z`,
    rectangle(stageHouse),
  ].join('');
  const rails = stands.map(({ bay, front }) => contour([bay], front - 25, 12));
  return [
    stroked(shell, COLOURS.wall, 44),
    stroked(shell, COLOURS.building, 32, COLOURS.building),
    filled(`${contour(HORSESHOE, 0)}Z`, COLOURS.plate),
    drawStands(stands),
    stroked(rails.join(''), COLOURS.rail, 4),
  ].join('');
}

function drawStage(): string {
  const { x, y } = PROSCENIUM;
  const apron = `M${at({ x: -x, y })}Q0 ${Math.round(y + 130)} ${at(PROSCENIUM)}`;
  const boards = `${apron}L${STAGE.maxX} ${Math.round(STAGE.minY)}H${STAGE.minX}Z`;
  const pit = contour([slice(FRONT_ROW, 0.31, 0.69)], -76);
  const curtains = [-1, 1].map(
    (side) =>
      `M${at({ x: side * (x - 14), y: y - 22 })}q${side * -9} -16 ${side * -18} 0${`t${side * -18} 0`.repeat(6)}`,
  );
  const footlights = Array.from({ length: 15 }, (_, i) => {
    const across = (i - 7) / 9;
    return circle({ x: across * x, y: y + 65 * (1 - across ** 2) - 16 }, 4);
  });
  return [
    stroked(pit, COLOURS.building, 48),
    softened(boards, COLOURS.stage),
    filled(footlights.join(''), COLOURS.stageEdge),
    stroked(curtains.join(''), COLOURS.curtain, 7),
  ].join('');
}
