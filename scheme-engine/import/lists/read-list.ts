import { boxOfPoints, HallError, type Point, type StandingDraft } from '../../model/index.ts';
import { collide, draftOfFloors, emptyFloor, type FloorPlan } from '../formats/floors.ts';
import type { LabelledSeat } from '../layout/arrange.ts';
import { guessBlocks } from '../layout/guess-blocks.ts';
import { roomyRadius, spacingOf } from '../layout/spacing.ts';
import type { Plan, Source } from '../plan.ts';
import { planProblem, problemOf } from '../problem.ts';
import { groupBy } from '../statistics.ts';
import { corners } from '../svg/outline.ts';
import { layOut } from './lay-out.ts';
import { type ListedArea, type ListedSeat, type Places, readPlaces } from './read-places.ts';
import type { Table } from './table.ts';

/** In seat pitches: half the width and half the height of the box that stands for an area. */
const AREA = { x: 5, y: 2.5 };

/** A hall from lists of places. Those with no positions are laid out, and bare points numbered. */
export function openList(tables: readonly Table[]): Source {
  const places: Places = { seats: [], areas: [], skipped: [], numbering: 'stated' };
  for (const table of tables) readPlaces(table, places);
  // By the time that this is called, a file of a million lines has been let go.
  let plan: Plan | undefined;
  const format = places.numbering === 'stated' ? 'seat-list' : 'points';
  return { format, read: () => (plan ??= planOf(places)) };
}

function planOf(places: Places): Plan {
  const { seats, areas, numbering } = places;
  const problems = [
    ...problemOf('skipped-lines', places.skipped, (line) => line.place),
    ...problemOf('unsupported', [...misspellings(seats), ...sectorless(seats)]),
  ];
  if (numbering === 'none') return { ...guessedPlan(seats), problems };

  const unplaced = seats.filter(({ x }) => Number.isNaN(x));
  if (unplaced.length > 0 && unplaced.length < seats.length) {
    const [{ sector, row, label }] = unplaced;
    const place = [sector, row, label].filter(Boolean).join(' / ');
    throw new HallError('bad-value', `Some seats have x and y, but ${place} has none.`, { place });
  }
  // Exports often have columns for positions, and leave them all at 0.
  const isDiagram =
    unplaced.length > 0 ||
    (seats.length > 1 && seats.every(({ x, y }) => x === seats[0].x && y === seats[0].y));
  const seatsOn = groupBy(seats, ({ floor = '' }) => floor);
  const areasOn = groupBy(areas, ({ floor }) => floor);
  const floors = [...new Set([...seatsOn.keys(), ...areasOn.keys()])].map((name) => {
    const listed = seatsOn.get(name) ?? [];
    const floor: FloorPlan = isDiagram
      ? layOut(name, listed)
      : { ...emptyFloor(name), seats: listed };
    return { ...floor, standing: outlined(areasOn.get(name) ?? [], floor.seats, isDiagram) };
  });
  const areStacked = isDiagram || seats.length === 0 || collide(floors.map((floor) => floor.seats));
  return {
    labels: numbering === 'stated' ? 'read' : 'guessed',
    draft: draftOfFloors(floors, areStacked),
    problems: [...(isDiagram ? [planProblem('laid-out')] : []), ...problems],
  };
}

/** Typed lists have `Stalls` and `STALLS.`, which may or may not be one sector. */
function misspellings(seats: readonly LabelledSeat[]): string[] {
  const folded = (name: string): string =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s|\.$/g, '');
  return (['sector', 'zone'] as const).flatMap((part) => {
    const names = new Set<string>();
    for (const seat of seats) names.add(seat[part]);
    return [...groupBy([...names], folded).values()]
      .filter((alike) => alike.length > 1)
      .map((alike) => `the ${part}s "${alike.join('" and "')}" are kept apart`);
  });
}

/** A sector may have been written on its first line only, or left out by mistake. */
function sectorless(seats: readonly LabelledSeat[]): string[] {
  if (seats.every(({ sector }) => sector === '')) return [];
  const blank = seats.filter(({ sector }) => sector === '');
  if (blank.length === 0) return [];
  return [
    `${blank.length} of the seats have no sector, first row "${blank[0].row}", seat "${blank[0].label}"`,
  ];
}

/** A list gives an area a point at most. Those without one go in a line above the seats. */
function outlined(
  areas: readonly ListedArea[],
  seats: readonly Point[],
  isDiagram: boolean,
): StandingDraft[] {
  if (areas.length === 0) return [];
  const pitch = spacingOf(seats).usual;
  const [width, height] = [AREA.x * pitch, AREA.y * pitch];
  const box = boxOfPoints(seats.length > 0 ? seats : [{ x: 0, y: 0 }]);
  const perLine = Math.max(3, Math.ceil(Math.sqrt(areas.length)));
  return areas.map(({ name, capacity, zone, ...given }, i) => {
    const across = (i % perLine) - (Math.min(perLine, areas.length) - 1) / 2;
    const up = Math.ceil(areas.length / perLine) - Math.floor(i / perLine);
    const { x, y } =
      isDiagram || Number.isNaN(given.x)
        ? { x: (box.minX + box.maxX) / 2 + 2.2 * width * across, y: box.minY - 2.4 * height * up }
        : given;
    return { name, capacity, zone, outline: corners(x - width, y - height, x + width, y + height) };
  });
}

function guessedPlan(points: readonly ListedSeat[]): Omit<Plan, 'problems'> {
  const spacing = spacingOf(points);
  const sectors = [...groupBy(points, ({ sector }) => sector)].flatMap(([sector, seats]) => {
    const blocks = guessBlocks(seats, spacing.usual);
    return blocks.map((block, i) => ({
      name: sector && blocks.length === 1 ? sector : `${sector} ${i + 1}`.trim(),
      rows: block.map((row, number) => ({
        label: String(number + 1),
        seats: numbered(row),
      })),
    }));
  });
  return {
    labels: 'guessed',
    draft: { backdrop: '', seatRadius: roomyRadius(spacing), sectors, standing: [] },
  };
}

function numbered(row: readonly ListedSeat[]): readonly ListedSeat[] {
  for (let i = 0; i < row.length; i++) row[i].label = String(i + 1);
  return row;
}
