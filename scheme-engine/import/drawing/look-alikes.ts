import { boxHeight } from '../../model/index.ts';
import { type Places, PointGrid } from '../layout/point-grid.ts';
import { groupBy, sampleOf, shareOf } from '../statistics.ts';
import type { Caption } from '../svg/captions.ts';
import { fillOf } from '../svg/style.ts';
import { ElementSet, type SvgElement, walk } from '../svg/tree.ts';
import type { Figure } from './figure.ts';
import type { Figures } from './figures.ts';
import { carriesData } from './markup.ts';
import { markersAmong } from './row-markers.ts';
import { type Trait, wrappingOf } from './traits.ts';

/** An entry of a legend. Outlined text gives no caption. */
export interface Key {
  readonly swatch: Figure;
  readonly caption: Caption | undefined;
}

const MOST_KEYS = 16;
const FEWEST_COLOURS = 3;
/** In pitches. */
const TOGETHER = 2.2;
const ALONE = 10;
/** In seat sizes: how far from its swatch a caption may start. */
const CAPTION_GAP = 3;
const WORDY = /\p{L}{3}|\p{Lo}{2}|\p{Sc}|\d{3}/u;

/** What has the shape of a seat but is a swatch, a row's marker or a lone ornament. */
export function lookAlikesAmong(
  found: readonly Figure[],
  places: Places,
  drawing: Figures,
  traits: readonly Trait[],
  spacing: number,
): { keys: Key[]; decoys: Set<Figure> } {
  const { size } = found[0];
  const pitch = Math.max(size, spacing);
  const grid = PointGrid.of(places, TOGETHER * pitch);
  const telling = traits.filter((trait) => trait.isTelling);
  const isMarked = (figure: Figure): boolean => telling.some(({ fits }) => fits(figure));
  const isUnmarked = (figure: Figure): boolean => telling.length > 0 && !isMarked(figure);
  const hasData = (figure: Figure): boolean =>
    isMarked(figure) && wrappingOf(figure).some(carriesData);
  const isOdd = oddnessAmong(found);
  const isAlone = (cluster: readonly Figure[]): boolean =>
    grid.near(cluster[0].x, cluster[0].y, ALONE * pitch) <= Math.min(2, cluster.length);

  let readKey: ReturnType<typeof keyReader> | undefined;
  const keyOf = (swatch: Figure): Key | undefined => (readKey ??= keyReader(drawing, size))(swatch);
  const keys: Key[] = [];
  const decoys = new Set(markersAmong(found, drawing.captions, pitch, isUnmarked));
  const loose = smallClusters(found, grid, TOGETHER * pitch).filter(
    (cluster) => !cluster.some(hasData),
  );
  for (const swatch of palettesAmong(loose, size)) decoys.add(swatch);
  for (const cluster of loose) {
    const read = cluster.flatMap((figure) => keyOf(figure) ?? []);
    const isScenery =
      telling.length > 0 ? cluster.every(isUnmarked) : isAlone(cluster) || cluster.every(isOdd);
    if (read.length > 0.6 * cluster.length) keys.push(...read);
    else if (isScenery) for (const figure of cluster) decoys.add(figure);
  }
  // A plan that is all small clusters with captions is of boxes or tables.
  if (new Set([...decoys, ...keys.map(({ swatch }) => swatch)]).size > found.length / 2)
    return { keys: [], decoys: new Set() };
  return { keys: [...keys, ...namedKeys(found, drawing, keyOf)], decoys };
}

/** A line of shapes that all differ in colour is a legend, wherever its captions are. */
function palettesAmong(clusters: readonly Figure[][], size: number): Figure[] {
  const isMotley = (figures: readonly Figure[]): boolean =>
    new Set(figures.map(({ element }) => fillOf(element))).size === figures.length;
  // Every seat may have its own copy of one gradient.
  const isPlain = ({ element }: Figure): boolean => !fillOf(element).startsWith('url');
  const motley = clusters.filter(isMotley).flat().filter(isPlain);
  return (['x', 'y'] as const)
    .flatMap((axis) => [...groupBy(motley, (figure) => Math.round(figure[axis] / size)).values()])
    .filter((line) => line.length >= FEWEST_COLOURS && isMotley(line))
    .flat();
}

/** A bold letter can measure like a seat, but is drawn with another element in another colour. */
function oddnessAmong(found: readonly Figure[]): (figure: Figure) => boolean {
  const sample = sampleOf(found, 200);
  const isRare = (read: (element: SvgElement) => string, { element }: Figure): boolean =>
    shareOf(sample, (other) => read(other.element) === read(element)) < 0.03;
  return (figure) => isRare(({ name }) => name, figure) && isRare(fillOf, figure);
}

function smallClusters(found: readonly Figure[], grid: PointGrid, reach: number): Figure[][] {
  const LARGE = 1;
  const SMALL = 2;
  const { x, y } = grid;
  const states = new Uint8Array(found.length);
  const clusters: Figure[][] = [];
  for (let start = 0; start < found.length; start++) {
    // Most seats follow their neighbour in the file, and need no search.
    const followsLarge = start > 0 && states[start - 1] === LARGE;
    if (
      followsLarge &&
      (x[start] - x[start - 1]) ** 2 + (y[start] - y[start - 1]) ** 2 <= reach ** 2
    )
      states[start] = LARGE;
    if (states[start]) continue;
    const members = [start];
    let isLarge = false;
    for (let i = 0; i < members.length && !isLarge; i++) {
      for (let k = 0, near = grid.near(x[members[i]], y[members[i]], reach); k < near; k++) {
        const other = grid.found[k];
        isLarge ||= states[other] === LARGE;
        if (!members.includes(other)) members.push(other);
      }
      isLarge ||= members.length > MOST_KEYS;
    }
    for (const member of members) states[member] = isLarge ? LARGE : SMALL;
    if (!isLarge) clusters.push(members.map((member) => found[member]));
  }
  return clusters;
}

/** A swatch has words, typed or outlined, just to its right. */
function keyReader(
  { captions, shapes }: Figures,
  size: number,
): (swatch: Figure) => Key | undefined {
  const wordy = captions.filter(({ text, box }) => WORDY.test(text) && boxHeight(box) < 3 * size);
  const starts = wordy.map(({ box, y }) => ({ x: box.minX, y }));
  const letters = shapes.filter((shape) => shape.form === 'hollow' && shape.size < 1.2 * size);
  const words = shapes.filter(
    (shape) => shape.form === 'hollow' && shape.stretch > 2.5 && shape.size < 4 * size,
  );
  const [startGrid, letterGrid, wordGrid] = [starts, letters, words].map(
    (points) => new PointGrid(points, size),
  );
  return (swatch) => {
    const rightOf = (grid: PointGrid, reach: number): number[] =>
      grid
        .within(swatch, reach * size)
        .filter(
          (i) => grid.x[i] > swatch.x + size / 3 && Math.abs(grid.y[i] - swatch.y) < 0.6 * size,
        );
    const [typed] = rightOf(startGrid, CAPTION_GAP).sort((a, b) => starts[a].x - starts[b].x);
    if (typed !== undefined) return { swatch, caption: wordy[typed] };
    const isOutlined = rightOf(letterGrid, 4).length >= 4 || rightOf(wordGrid, 5).length > 0;
    return isOutlined ? { swatch, caption: undefined } : undefined;
  };
}

/** Those in a group that calls itself a legend. */
function namedKeys(
  found: readonly Figure[],
  { legends }: Figures,
  keyOf: (swatch: Figure) => Key | undefined,
): Key[] {
  if (legends.length === 0) return [];
  const inside = new ElementSet();
  for (const legend of legends) if (!inside.has(legend)) walk(legend, (part) => inside.add(part));
  const swatches = found.filter(({ element }) => inside.has(element));
  return swatches.length > found.length / 2
    ? []
    : swatches.map((swatch) => keyOf(swatch) ?? { swatch, caption: undefined });
}
