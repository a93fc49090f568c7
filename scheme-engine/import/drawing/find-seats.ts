import { distance } from '../../model/along-row.ts';
import { checkSeatCount } from '../../model/index.ts';
import { NOBODY, type Places, PointGrid } from '../layout/point-grid.ts';
import { type Spacing, spacingOf } from '../layout/spacing.ts';
import { sampleOf, shareOf } from '../statistics.ts';
import type { Figure } from './figure.ts';
import type { Figures } from './figures.ts';
import type { Kind } from './kinds.ts';
import { type Key, lookAlikesAmong } from './look-alikes.ts';
import { carriesData, nameOf } from './markup.ts';
import { evennessOf } from './seat-kind.ts';
import { sharedTraits, type Trait, wrappingOf } from './traits.ts';

export interface Drawing extends Figures {
  readonly kinds: readonly Kind[];
  /** The kind that most seats seem to be of. */
  readonly main: Kind | undefined;
}

export interface FoundSeats {
  /** In the order of the file within each kind. */
  readonly seats: readonly Figure[];
  /** The swatches of a legend. */
  readonly keys: readonly Key[];
  readonly spacing: Spacing;
  readonly places: Places;
}

export interface Rulings {
  readonly seats: readonly Kind[];
  readonly notSeats: readonly Kind[];
}

/** How many times larger or smaller than the usual seat another may be. */
const CALLED_RATIO = 5;
const MARKED_RATIO = 2.6;
const UNMARKED_RATIO = 1.8;
const LIKE_RATIO = 1.3;
/** Seats unlike the rest in both form and size must make a block of this many. */
const FEWEST_UNLIKE = 24;
/** In seat sizes, between centres. */
const OVERLAP = 0.6;
const CONCENTRIC = 0.25;

/** The commonest seat-like kind, the kinds that go with it and those that staff have named. */
export function findSeats(drawing: Drawing, rulings: Rulings): FoundSeats {
  const { kinds, main: guess } = drawing;
  const open = kinds.filter((kind) => !rulings.notSeats.includes(kind));
  // Once staff have turned the best guess down, the second best is seldom what they want.
  const main = guess && open.includes(guess) ? guess : undefined;
  const named = open.filter((kind) => rulings.seats.includes(kind));
  const first = main ?? named[0];
  if (!first) return { seats: [], keys: [], spacing: spacingOf([]), places: [] };

  const traits = main ? sharedTraits(main.figures) : [];
  const others = open.filter((kind) => kind !== main && !named.includes(kind));
  const more = named.filter((kind) => kind !== first).flatMap((kind) => kind.figures);
  const fellows = more.concat(main ? fellowsOf(main, others, traits) : []);
  const all = fellows.length > 0 ? first.figures.concat(fellows) : first.figures;
  const grid = new PointGrid(all, 2 * first.size);
  const found = withoutDoubles(all, grid, first.size);
  const places = found === all ? grid : new PointGrid(found, 2 * first.size);
  checkSeatCount(found.length);
  const vouchedFor = new Set(named.flatMap((kind) => kind.figures));
  const spacing = spacingOf(found, { usual: 1.2 * first.size, tight: 1.2 * first.size }, places);
  const { decoys, keys } = lookAlikesAmong(found, places, drawing, traits, spacing.usual);
  const swatches = new Set(keys.map(({ swatch }) => swatch));
  const isSeat = (figure: Figure): boolean =>
    !swatches.has(figure) && (!decoys.has(figure) || vouchedFor.has(figure));
  if (decoys.size + keys.length === 0) return { seats: found, keys, spacing, places };
  const seats = found.filter(isSeat);
  return { seats, keys, spacing, places: seats };
}

const ratioOf = (a: { size: number }, b: { size: number }): number =>
  Math.max(a.size / b.size, b.size / a.size);

/** Seats of other shapes and sizes: those marked up like the rest, or that sit as seats do. */
function fellowsOf(main: Kind, others: readonly Kind[], traits: readonly Trait[]): Figure[] {
  const sayings = traits.filter(({ saysSeat }) => saysSeat);
  const isCalledSeats = ({ figures, form }: Kind): boolean =>
    form === main.form && sayings.length > 0 && sayings.every(({ fits }) => fits(figures[0]));
  const isSeatSized = (kind: Kind): boolean =>
    ratioOf(kind, main) <= (isCalledSeats(kind) ? CALLED_RATIO : MARKED_RATIO) && kind.stretch < 3;
  const candidates = others.filter(isSeatSized);
  if (candidates.length === 0) return [];
  // What walls and digits have as well says nothing about seats.
  const scenery = others.filter((kind) => !isSeatSized(kind)).flatMap((kind) => kind.figures);
  const marks = traits.filter(({ fits }) => shareOf(scenery, fits) < 0.3);
  const isMarkedUp = marks.some((trait) => trait.isTelling);

  const pitch = spacingOf(main.figures).usual;
  const grid = new PointGrid(main.figures, Math.max(pitch, main.size));
  const isClear = (figure: Figure): boolean =>
    grid.nearest(figure, 0.55 * Math.max(main.size, figure.size)) === NOBODY;
  const isInLine = (figure: Figure): boolean => grid.nearest(figure, 1.25 * pitch) !== NOBODY;
  // Chairs are nearer to a small table than to each other.
  const isTable = ({ x, y }: Figure): boolean => grid.near(x, y, 0.9 * pitch) >= 3;

  function sitsAsSeats(kind: Kind): boolean {
    const ratio = ratioOf(kind, main);
    if (ratio > UNMARKED_RATIO || kind.stretch > 1.3 * main.stretch) return false;
    const isOtherForm = kind.form !== main.form;
    if (isOtherForm && (marks.length > 0 || kind.form === 'hollow')) return false;
    if (shareOf(kind.figures, isClear) < 0.7) return false;
    if (shareOf(kind.figures, isTable) > 0.6) return false;
    const inLine = shareOf(kind.figures, isInLine);
    if (isOtherForm && ratio > 1.15) {
      return inLine < 0.2 && kind.figures.length >= FEWEST_UNLIKE && evennessOf(kind) > 0.9;
    }
    // Tables and row markers stand beside seats, and larger or smaller seats in blocks of their own.
    return inLine > 0.6 ? ratio <= LIKE_RATIO : kind.figures.length >= 4 && evennessOf(kind) > 0.6;
  }

  return candidates.flatMap((kind) => {
    const isLikely = sitsAsSeats(kind);
    const isFellow = (figure: Figure): boolean =>
      marks.some(
        ({ fits, isTelling }) =>
          (isTelling ||
            (!isMarkedUp && ratioOf(kind, main) <= LIKE_RATIO && kind.form === main.form)) &&
          fits(figure),
      ) ||
      (isLikely && (!isMarkedUp || carriesData(figure.element)));
    return kind.figures.filter((figure) => isFellow(figure) && isClear(figure));
  });
}

/** Programs often draw a seat twice, as a fill and as an edge. A rare pair with two labels is two. */
function withoutDoubles(
  figures: readonly Figure[],
  grid: PointGrid,
  size: number,
): readonly Figure[] {
  const isPaired = ({ x, y }: Figure): boolean => grid.near(x, y, CONCENTRIC * size) > 1;
  const areAllPaired = shareOf(sampleOf(figures, 200), isPaired) > 0.8;
  const doubles = new Set<number>();
  grid.forEachPair(OVERLAP * size, (later, earlier) => {
    const [own, other] = [identityOf(figures[later]), identityOf(figures[earlier])];
    const isSame = own === other || (areAllPaired && own !== '' && other !== '');
    const isConcentric = distance(figures[later], figures[earlier]) < CONCENTRIC * size;
    if (isSame ? isConcentric : own === '') doubles.add(later);
    else if (!isSame && other === '') doubles.add(earlier);
  });
  return doubles.size === 0 ? figures : figures.filter((_, i) => !doubles.has(i));
}

function identityOf(figure: Figure): string {
  return wrappingOf(figure)
    .map(
      (element) =>
        nameOf(element) + (carriesData(element) ? `${element.line}:${element.column}` : ''),
    )
    .join('');
}
