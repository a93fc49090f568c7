import { buildHall, growBox, type RowDraft } from '../../../../scheme-engine/model/index.ts';
import { arc, type Bay, chain, degrees, ROW_PITCH, SEAT_RADIUS } from './bay.ts';
import type { DemoHall } from './demo-hall.ts';
import { COLOURS, contour, filled, stroked } from './drawing.ts';
import { footballPitch } from './football-pitch.ts';
import { withWheelchairBay } from './marks.ts';
import { backOf, capacityOf, drawStands, rowsOf, type Stand, tier } from './stand.ts';

const FEWEST_SEATS = 2_000;
const MOST_SEATS = 1_000_000;
const ROWS_IN_A_TIER = 26;
const SEATS_IN_A_ROW = 28;
const FIRST_ROW_DEPTH = 50;
const CONCOURSE = 120;
/** The letter of each bay of the oval: the corners belong to the ends. */
const STAND_LETTERS = 'ABBBCDDD';

interface Sector extends Stand {
  readonly name: string;
  /** The share of the tiers that lie below. */
  readonly height: number;
}

/** A football ground of exactly `seatCount` seats. */
export function stadium(seatCount = 100_000): DemoHall {
  if (!Number.isInteger(seatCount) || seatCount < FEWEST_SEATS || seatCount > MOST_SEATS) {
    throw new RangeError(`A stadium has ${FEWEST_SEATS} to ${MOST_SEATS} seats, not ${seatCount}.`);
  }
  // Growing the pitch with the crowd keeps the proportions of the bowl at every size.
  const pitchLength = 16.8 * Math.sqrt(seatCount) + 300;
  const oval = ovalAround(pitchLength);
  const sectors = smallestBowl(oval, seatCount);
  const grades = sectors.map(gradeOf);
  // A small ground lacks some grades, and its zones close up.
  const zones = [...new Set(grades)].sort((a, b) => a - b);
  const rows = sectors.map((sector, i) => rowsOf(sector, () => 'ABCDEF'[zones.indexOf(grades[i])]));
  removeSurplus(sectors, rows, capacityOfAll(sectors) - seatCount);

  const wallDepth = backOf(sectors[sectors.length - 1]) + CONCOURSE;
  const pen = pitchLength / 400;
  const [top, , right, , bottom, , left] = oval.map((bay) => bay.origin);
  const field = { minX: left.x, minY: top.y, maxX: right.x, maxY: bottom.y };
  const hall = buildHall({
    seatRadius: SEAT_RADIUS,
    sectors: sectors.map(({ name, height }, i) => ({
      name,
      rows: height === 0 ? withWheelchairBay(rows[i]) : rows[i],
    })),
    standing: [],
    backdropBox: growBox(field, wallDepth + 2 * pen),
    backdrop: [
      stroked(`${contour(oval, wallDepth)}Z`, COLOURS.wall, 2 * pen, COLOURS.building),
      filled(`${contour(oval, 0)}Z`, COLOURS.apron),
      footballPitch(pitchLength),
      drawStands(sectors),
    ].join(''),
  });
  return { hall, names: {} };
}

/** Eight arcs, as real bowls are set out: shallow sides and ends joined by tight corners. */
function ovalAround(pitchLength: number): Bay[] {
  const side = arc(2.95 * pitchLength, degrees(18));
  const corner = arc(0.17 * pitchLength, degrees(72));
  const end = arc(1.72 * pitchLength, degrees(18));
  const half = [side, corner, end, corner];
  const bays = chain({ x: 0, y: 0 }, degrees(-99), [...half, ...half]);
  const centre = { x: bays[0].origin.x, y: bays[2].origin.y };
  return bays.map((bay) => ({
    ...bay,
    origin: { x: bay.origin.x - centre.x, y: bay.origin.y - centre.y },
  }));
}

function smallestBowl(oval: readonly Bay[], seatCount: number): Sector[] {
  let tooFewRows = 0;
  let enoughRows = Math.ceil(Math.sqrt(seatCount) / 2);
  while (enoughRows - tooFewRows > 1) {
    const middle = (tooFewRows + enoughRows) >> 1;
    if (capacityOfAll(bowl(oval, middle)) >= seatCount) enoughRows = middle;
    else tooFewRows = middle;
  }
  return bowl(oval, enoughRows);
}

function bowl(oval: readonly Bay[], totalRows: number): Sector[] {
  const tierCount = Math.max(1, Math.round(totalRows / ROWS_IN_A_TIER));
  const sectors: Sector[] = [];
  let front = FIRST_ROW_DEPTH;
  for (let level = 0; level < tierCount; level++) {
    const rowCount = Math.floor((totalRows + level) / tierCount);
    const height = level / tierCount;
    let number = 0;
    for (const [i, bay] of oval.entries()) {
      if (STAND_LETTERS[i] !== STAND_LETTERS[i - 1]) number = 100 * (level + 1);
      for (const stand of tier(bay, { front, rowCount }, SEATS_IN_A_ROW)) {
        sectors.push({ ...stand, height, name: `${STAND_LETTERS[i]}${++number}` });
      }
    }
    front += (rowCount - 1) * ROW_PITCH + CONCOURSE;
  }
  return sectors;
}

const capacityOfAll = (sectors: readonly Sector[]): number =>
  sectors.reduce((sum, sector) => sum + capacityOf(sector), 0);

/** From 0, low down at the halfway line, to 5, high up behind the goals. */
function gradeOf({ bay, height }: Sector): number {
  const fromHalfway = Math.abs(Math.cos(bay.heading));
  const along = fromHalfway < 0.075 ? 0 : fromHalfway < 0.2 ? 1 : fromHalfway < 0.94 ? 2 : 3;
  return along + Math.min(2, Math.round(3 * height));
}

/** Takes back rows off the top tier, from behind the goals first, until the count is exact. */
function removeSurplus(sectors: readonly Sector[], rows: RowDraft[][], surplus: number): void {
  const topHeight = sectors[sectors.length - 1].height;
  const topTier = [...sectors.keys()]
    .filter((i) => sectors[i].height === topHeight)
    .sort((a, b) => Math.abs(sectors[b].bay.origin.x) - Math.abs(sectors[a].bay.origin.x));
  for (let turn = 0, left = surplus; left > 0; turn++) {
    const sectorRows = rows[topTier[turn % topTier.length]];
    const last = sectorRows.length - 1;
    const { label, seats } = sectorRows[last];
    if (left >= seats.length) sectorRows.pop();
    else sectorRows[last] = { label, seats: seats.slice(0, -left) };
    left -= seats.length;
  }
}
