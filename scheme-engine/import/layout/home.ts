import {
  type Box,
  boxContains,
  boxHeight,
  boxOfPoints,
  boxWidth,
  growBox,
  type HallDraft,
  joinBoxes,
  SEAT_MARGIN,
} from '../../model/index.ts';

/** A row this short may have strayed whole. Longer ones mark out the hall. */
const LONGEST_STRAY_ROW = 2;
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
  // A stray that keeps its label is at one end of its row.
  const inner = rows.filter((row) => row.length > LONGEST_STRAY_ROW).map((row) => row.slice(1, -1));
  if (inner.length === 0) return undefined;
  const drawn = [stage, backdropBox, ...standing.map(({ outline }) => boxOfPoints(outline))];
  const core = [...inner.map(boxOfPoints), ...drawn.filter((box) => box !== undefined)].reduce(
    joinBoxes,
  );
  const size = Math.max(boxWidth(core), boxHeight(core));
  const near = growBox(
    core,
    Math.max(STRAY_DISTANCE.share * size, STRAY_DISTANCE.radii * seatRadius),
  );

  const ends = rows.flatMap((row) => (row.length > 1 ? [row[0], row[row.length - 1]] : row));
  const kept = ends.map((seat) => boxOfPoints([seat])).filter((box) => boxContains(near, box));
  const strays = ends.length - kept.length;
  const count = rows.reduce((sum, row) => sum + row.length, 0);
  if (strays === 0 || strays > MOST_STRAYS * count) return undefined;
  return growBox(kept.reduce(joinBoxes, core), SEAT_MARGIN * seatRadius);
}
