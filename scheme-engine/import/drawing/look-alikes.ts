import { boxHeight } from '../../model/index.ts';
import { NOBODY, PointGrid } from '../layout/point-grid.ts';
import { spacingOf } from '../layout/spacing.ts';
import { sampleOf } from '../statistics.ts';
import type { Caption } from '../svg/captions.ts';
import { fillOf } from '../svg/style.ts';
import type { SvgElement } from '../svg/tree.ts';
import { LEGEND } from '../words.ts';
import type { Figure, Figures } from './figures.ts';
import { carriesData, wordingOf } from './markup.ts';
import type { Trait } from './traits.ts';

/** An entry of a legend. Outlined text gives no caption. */
export interface Key {
  readonly swatch: Figure;
  readonly caption: Caption | undefined;
}

const MOST_KEYS = 16;
/** In pitches. */
const TOGETHER = 2.2;
const ALONE = 10;
/** In seat sizes: how far from its swatch a caption may start. */
const CAPTION_GAP = 3;
const WORDY = /\p{L}{3}|\p{Lo}{2}|\p{Sc}|\d{3}/u;

/** What has the shape of a seat but is a swatch, a row's marker or a lone ornament. */
export function lookAlikesAmong(
  found: readonly Figure[],
  drawing: Figures,
  traits: readonly Trait[],
): { keys: Key[]; decoys: Set<Figure> } {
  const { size } = found[0];
  const pitch = Math.max(size, spacingOf(found).usual);
  const grid = new PointGrid(found, TOGETHER * pitch);
  const telling = traits.filter((trait) => trait.isTelling);
  const isMarked = (figure: Figure): boolean => telling.some(({ fits }) => fits(figure));
  const decoys = new Set(
    markersAmong(found, drawing, (figure) => telling.length > 0 && !isMarked(figure)),
  );

  const keyOf = keyReader(drawing, size);
  const keys: Key[] = [];
  for (const cluster of smallClusters(found, grid, TOGETHER * pitch)) {
    if (
      cluster.some(({ element, owner }) => carriesData(element) || carriesData(owner)) &&
      cluster.some(isMarked)
    )
      continue;
    const read = cluster.flatMap((figure) => keyOf(figure) ?? []);
    const isAlone =
      grid.near(cluster[0].x, cluster[0].y, ALONE * pitch) <= Math.min(2, cluster.length);
    if (read.length > 0.6 * cluster.length) keys.push(...read);
    else if (telling.length > 0 ? !cluster.some(isMarked) : isAlone)
      cluster.forEach((one) => decoys.add(one));
  }
  // A plan that is all small clusters with captions is of boxes or tables.
  if (keys.length + decoys.size > found.length / 2) return { keys: [], decoys: new Set() };
  return { keys: [...keys, ...namedKeys(found, keyOf)], decoys };
}

/** Discs with a row's number on them, among seats that are blank or that are marked up. */
function markersAmong(
  found: readonly Figure[],
  { captions }: Figures,
  isUnmarked: (figure: Figure) => boolean,
): Figure[] {
  if (captions.length === 0) return [];
  const texts = new PointGrid(captions, found[0].size);
  const isPrinted = (figure: Figure): boolean => texts.nearest(figure, figure.size / 2) !== NOBODY;
  const sample = sampleOf(found, 500);
  const blank = sample.filter((figure) => !isPrinted(figure));
  const areBlank = blank.length > 0.75 * sample.length;
  const colours = new Set(blank.map(({ element }) => fillOf(element)));
  return found.filter(
    (figure) =>
      (areBlank || isUnmarked(figure)) &&
      isPrinted(figure) &&
      (isUnmarked(figure) || !colours.has(fillOf(figure.element))),
  );
}

function smallClusters(found: readonly Figure[], grid: PointGrid, reach: number): Figure[][] {
  const LARGE = 1;
  const SMALL = 2;
  const states = new Uint8Array(found.length);
  const clusters: Figure[][] = [];
  for (const start of found.keys()) {
    if (states[start]) continue;
    const members = new Set([start]);
    let isLarge = false;
    for (const member of members) {
      for (const other of grid.within(found[member], reach)) {
        isLarge ||= states[other] === LARGE;
        members.add(other);
      }
      isLarge ||= members.size > MOST_KEYS;
      if (isLarge) break;
    }
    for (const member of members) states[member] = isLarge ? LARGE : SMALL;
    if (!isLarge) clusters.push([...members].map((member) => found[member]));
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
function namedKeys(found: readonly Figure[], keyOf: (swatch: Figure) => Key | undefined): Key[] {
  const known = new Map<SvgElement | undefined, boolean>([[undefined, false]]);
  function isLegend(group: SvgElement | undefined): boolean {
    const answer =
      known.get(group) ??
      (!!group?.parent && (LEGEND.test(wordingOf(group)) || isLegend(group.parent)));
    known.set(group, answer);
    return answer;
  }
  const swatches = found.filter(({ owner }) => isLegend(owner.parent));
  return swatches.length > found.length / 2
    ? []
    : swatches.map((swatch) => keyOf(swatch) ?? { swatch, caption: undefined });
}
