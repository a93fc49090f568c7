import { distance } from '../../model/along-row.ts';
import { NOBODY, PointGrid } from '../layout/point-grid.ts';
import { bestOf, groupBy, sampleOf, shareOf } from '../statistics.ts';
import type { Caption } from '../svg/captions.ts';
import { roleOfName } from '../words.ts';
import { ownNameOf } from './areas.ts';
import { type Figure, outlineOf } from './figure.ts';
import type { Figures } from './figures.ts';
import type { Kind } from './kinds.ts';
import { classesOf, isData, nameOf } from './markup.ts';
import { sharedTraits, wrappingOf } from './traits.ts';

const CONTENDERS = 12;
const SAMPLE_SIZE = 150;
const FORM_WEIGHTS = { round: 1, solid: 0.9, hollow: 0.3 };
const TELLING_WEIGHT = 4;
/** In sizes: how far apart neighbours may be. Dots stand further apart than chairs. */
const WIDEST_PITCH = { round: 8, solid: 4, hollow: 2.5 };
const MOST_SECTORS = 600;
const SECTOR_NUMBER = /^\D{0,2}[1-9]\d\d$/;
/** Of a plain sector, with two curved sides. A chair has more. */
const MOST_CORNERS = 12;
/** A stretch beyond which a shape is seldom a seat. */
const LONG = 2.2;
/** No evenness or markup makes up for being this many times fewer than the discs. */
const LANDSLIDE = 20;

/** The kind of figure that most of a drawing's seats are, if it has seats. */
export function mainSeatKind(kinds: readonly Kind[], drawing: Figures): Kind | undefined {
  const contenders = kinds
    .filter((kind) => kind.figures.length > 1 && promiseOf(kind) > 0)
    .sort((a, b) => promiseOf(b) - promiseOf(a))
    .slice(0, CONTENDERS);
  const [leader, rival] = contenders;
  const isLandslide =
    leader?.form === 'round' &&
    leader.stretch <= LONG &&
    promiseOf(leader) >= LANDSLIDE * (rival ? promiseOf(rival) : 1);
  if (isLandslide) return leader;
  const scores = new Map(contenders.map((kind) => [kind, scoreOf(kind, contenders)]));
  const best = bestOf(contenders, (kind) => scores.get(kind) ?? 0);
  return best && scores.get(best) && !areSectors(best, kinds, drawing) ? best : undefined;
}

/** Steps, walls and the digit 1 are long; seats are about as long as they are wide. */
function promiseOf({ figures, form, stretch }: Kind): number {
  return figures.length * FORM_WEIGHTS[form] * (stretch > 4 ? 0 : stretch > LONG ? 0.1 : 1);
}

function scoreOf(kind: Kind, rivals: readonly Kind[]): number {
  const count = kind.figures.length;
  const isTelling = sharedTraits(kind.figures).some((trait) => trait.isTelling);
  const evenness = evennessOf(kind);
  const isPlausible =
    kind.form === 'hollow' || kind.stretch > LONG
      ? count >= 12 && evenness >= 0.7
      : (count >= 4 && evenness >= 0.3) || (count >= 12 && kind.form === 'round');
  if (!isTelling && (!isPlausible || rivals.some((rival) => liesOn(kind, rival)))) return 0;
  return promiseOf(kind) * (0.3 + evenness) * (isTelling ? TELLING_WEIGHT : 1);
}

/** The share of figures that have two neighbours of their kind, about equally near. */
export function evennessOf({ figures, form, size }: Kind): number {
  const reach = WIDEST_PITCH[form] * size;
  const grid = new PointGrid(figures, reach / 3);
  return shareOf(sampleOf(figures, SAMPLE_SIZE), (figure) => {
    const [first, second] = grid
      .within(figure, reach)
      .map((other) => distance(figure, figures[other]))
      .filter((gap) => gap > size / 3)
      .sort((a, b) => a - b);
    return second < 1.5 * first;
  });
}

/** Whether the figures are digits or ornaments on larger ones, and not seats in a box. */
function liesOn(kind: Kind, larger: Kind): boolean {
  const mostOnOne = kind.form === 'hollow' ? 4 : 1.5;
  if (larger.size < 1.1 * kind.size || larger.size > 8 * kind.size) return false;
  if (kind.figures.length > mostOnOne * larger.figures.length) return false;
  const grid = new PointGrid(larger.figures, larger.size);
  const sample = sampleOf(kind.figures, SAMPLE_SIZE);
  return shareOf(sample, (figure) => grid.nearest(figure, larger.size / 2) !== NOBODY) > 0.6;
}

/** Sectors repeat too. But they say what they are, or their named fellows come in all sizes. */
function areSectors(kind: Kind, kinds: readonly Kind[], { captions }: Figures): boolean {
  if (kind.form === 'round' || kind.figures.length > MOST_SECTORS) return false;
  const roles = kind.figures.map(rolesOf);
  if (shareOf(roles, (said) => said.has('seat') || said.has('row')) > 0.5) return false;
  // A seat may name its sector too, but then shares the name, or adds a row and a number to it.
  const names = kind.figures.map(ownNameOf).filter((name) => !/\d\D+\d/.test(name));
  const areDistinct = new Set(names).size > 0.8 * kind.figures.length;
  if (areDistinct && shareOf(roles, (said) => said.has('sector')) > 0.5) return true;

  const texts = new PointGrid(captions, kind.size);
  const captionOn = (figure: Figure): Caption | undefined =>
    captions[texts.nearest(figure, Math.min(figure.size, kind.size) / 3)];
  if (areNumberedAsSectors(kind.figures, captionOn)) return true;
  const isNamed = (figure: Figure): boolean =>
    wrappingOf(figure).some((element) => nameOf(element) || element.title) ||
    captionOn(figure) !== undefined;
  const fellows = kinds
    .filter(({ size }) => size > kind.size / 4)
    .flatMap((other) => other.figures.filter(isNamed).map(() => other));
  const counts = [...groupBy(fellows, (other) => other).values()].map(({ length }) => length);
  const [first = 0, second = 0] = counts.sort((a, b) => b - a);
  const others = fellows.length - first - second;
  return shareOf(kind.figures, isNamed) > 0.5 && others >= Math.max(5, 0.2 * fellows.length);
}

/** A stadium's sectors may be all alike. Each has a number such as 104, small if it is printed. */
function areNumberedAsSectors(
  figures: readonly Figure[],
  captionOn: (figure: Figure) => Caption | undefined,
): boolean {
  const numbers = figures.flatMap((figure) => {
    const caption = captionOn(figure);
    const name = caption?.text ?? ownNameOf(figure);
    const isRoomy = caption
      ? caption.size < figure.size / 4
      : figure.element.name !== 'rect' && outlineOf(figure).length <= MOST_CORNERS;
    return isRoomy && SECTOR_NUMBER.test(name) ? name : [];
  });
  return new Set(numbers).size > 0.8 * figures.length;
}

function rolesOf(figure: Figure): Set<string | undefined> {
  const names = wrappingOf(figure).flatMap((element) => [
    nameOf(element),
    element.title,
    ...classesOf(element),
    ...Object.keys(element.attributes).filter((name) => isData(element, name)),
  ]);
  return new Set(names.map(roleOfName));
}
