import {
  type Box,
  boxHeight,
  boxOfPoints,
  boxWidth,
  growBox,
  type HallDraft,
  joinBoxes,
  type Point,
  SEAT_MARGIN,
} from '../../model/index.ts';

/** If more than this share of the seats lie outside, they are a part of the hall. */
const MOST_STRAYS = 0.05;
/** Strays are further from the rest than this share of its size, and than this many seat radii. */
const STRAY_DISTANCE = { share: 0.1, radii: 60 };

/** The box around everything but a few seats that lie far from the rest, if there are any such. */
export function homeOf({
  sectors,
  standing,
  stage,
  backdropBox,
  seatRadius,
}: HallDraft): Box | undefined {
  const rows = sectors.flatMap((sector) => sector.rows.map(({ seats }) => seats));
  const inner = innerBoxOf(rows);
  if (inner.minX > inner.maxX) return undefined;
  const drawn = [stage, backdropBox, ...standing.map(({ outline }) => boxOfPoints(outline))];
  const core = drawn.filter((box) => box !== undefined).reduce(joinBoxes, inner);
  const size = Math.max(boxWidth(core), boxHeight(core));
  const near = growBox(
    core,
    Math.max(STRAY_DISTANCE.share * size, STRAY_DISTANCE.radii * seatRadius),
  );

  const ends: Point[] = [];
  for (const row of rows) ends.push(...(row.length > 1 ? [row[0], row[row.length - 1]] : row));
  const kept = ends.filter(
    ({ x, y }) => x >= near.minX && x <= near.maxX && y >= near.minY && y <= near.maxY,
  );
  const strays = ends.length - kept.length;
  const count = rows.reduce((sum, row) => sum + row.length, 0);
  if (strays === 0 || strays > MOST_STRAYS * count) return undefined;
  return growBox(joinBoxes(core, boxOfPoints(kept)), SEAT_MARGIN * seatRadius);
}

/** Leaves out the ends of rows, which is where a stray that keeps its label is. */
function innerBoxOf(rows: readonly (readonly Point[])[]): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const row of rows) takeInMiddle(row, box);
  return box;
}

function takeInMiddle(row: readonly Point[], box: Record<keyof Box, number>): void {
  for (let i = 1; i < row.length - 1; i++) {
    const { x, y } = row[i];
    if (x < box.minX) box.minX = x;
    if (x > box.maxX) box.maxX = x;
    if (y < box.minY) box.minY = y;
    if (y > box.maxY) box.maxY = y;
  }
}
