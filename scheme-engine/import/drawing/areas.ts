import { compareLabels } from '../../model/compare-labels.ts';
import {
  type Box,
  boxContains,
  boxOfPoints,
  type Point,
  polygonContains,
  type StandingDraft,
} from '../../model/index.ts';
import { bestOf, groupBy, sampleOf } from '../statistics.ts';
import type { Caption } from '../svg/captions.ts';
import type { Ring } from '../svg/outline.ts';
import type { SvgElement } from '../svg/tree.ts';
import { FIXTURE, LEGEND, roleOfName, STAGE, STANDING } from '../words.ts';
import { type Figure, outlineOf } from './figure.ts';
import type { Figures } from './figures.ts';
import { isData, nameOf, wordingOf } from './markup.ts';
import { wrappingOf } from './traits.ts';
import { ONLY_ZONE } from './zones.ts';

export interface Areas {
  readonly stage: Box | undefined;
  /** A drawing never states a capacity. */
  readonly standing: readonly StandingDraft[];
  /** What names them, which the map writes itself. */
  readonly captions: readonly Caption[];
}

interface Region {
  readonly figure: Figure;
  readonly outline: Ring;
  readonly box: Box;
}

/** The largest shapes and the largest captions are all that is compared. */
const MOST_REGIONS = 1_500;
const MOST_CAPTIONS = 3_000;
/** Each area is a price zone of its own, unless that would make too many to price. */
const MOST_NAMED_ZONES = 40;
const FEWEST_SECTORS = 3;

/** The stage, and the outlines that are sold whole: standing areas, or every sector if no seat is drawn. */
export function findAreas(drawing: Figures, seats: readonly Point[], seatSize: number): Areas {
  const smallest = seats.length > 0 ? 3 * seatSize : 0;
  const sample = sampleOf(seats, 2_000);
  const regions = largest(
    drawing.shapes.filter(({ size }) => size > smallest),
    MOST_REGIONS,
  )
    .reverse()
    .map(regionOf);
  const captions = largest(drawing.captions, MOST_CAPTIONS);
  const isEmpty = (region: Region): boolean => !sample.some((seat) => holds(region, seat));
  const around = (point: Point): Region | undefined => {
    const region = regions.find((one) => holds(one, point));
    return region && isEmpty(region) ? region : undefined;
  };

  const stage = stageOf(
    regions.filter(({ figure }) => isCalled(figure, STAGE)).filter(isEmpty),
    captions,
    around,
  );
  const named =
    seats.length > 0
      ? standingAmong(regions, captions, around).filter(([region]) => isEmpty(region))
      : sectorsAmong(regions, captions);
  const areas = named.filter(([region]) => region.box !== stage);
  return {
    stage,
    standing: numbered(areas)
      .sort(([, a], [, b]) => compareLabels(a, b))
      .map(([{ outline }, name]) => ({
        name,
        capacity: 0,
        zone: areas.length > MOST_NAMED_ZONES ? ONLY_ZONE : name,
        outline,
      })),
    captions: captions.filter((caption) =>
      areas.some(([region, name]) => name === caption.text && holds(region, caption)),
    ),
  };
}

/** Two areas of one name become `Fan zone 1` and `Fan zone 2`. */
function numbered(areas: readonly [Region, string][]): [Region, string][] {
  return [...groupBy(areas, ([, name]) => name).values()].flatMap((alike) =>
    alike.map(([region, name], i): [Region, string] => [
      region,
      alike.length > 1 ? `${name} ${i + 1}` : name,
    ]),
  );
}

const largest = <Item extends { size: number }>(items: readonly Item[], count: number): Item[] =>
  items.toSorted((a, b) => b.size - a.size).slice(0, count);

/** Most drawings name no area, and then none of their long paths needs tracing. */
function regionOf(figure: Figure): Region {
  let outline: Ring | undefined;
  let box: Box | undefined;
  return {
    figure,
    get outline() {
      return (outline ??= outlineOf(figure));
    },
    get box() {
      return (box ??= boxOfPoints(this.outline));
    },
  };
}

const holds = ({ box, outline }: Region, point: Point): boolean =>
  point.x >= box.minX &&
  point.x <= box.maxX &&
  point.y >= box.minY &&
  point.y <= box.maxY &&
  polygonContains(outline, point);

/** By its own name or class, or by that of the group around it. */
function isCalled(figure: Figure, words: RegExp): boolean {
  const { parent } = figure.owner;
  const isSmallGroup = parent?.parent && parent.children.length <= 12;
  const elements = [...wrappingOf(figure), ...(isSmallGroup ? [parent] : [])];
  return elements.some((element) => words.test(wordingOf(element)));
}

function stageOf(
  named: readonly Region[],
  captions: readonly Caption[],
  around: (point: Point) => Region | undefined,
): Box | undefined {
  const caption = captions.find(
    ({ text }) => text.length < 24 && (STAGE.test(text) || STAGE.test(text.replaceAll(' ', ''))),
  );
  return (caption && around(caption)?.box) ?? named.at(-1)?.box ?? caption?.box;
}

function standingAmong(
  regions: readonly Region[],
  captions: readonly Caption[],
  around: (point: Point) => Region | undefined,
): [Region, string][] {
  const names = new Map<Region, string>();
  for (const region of regions) {
    const name = ownNameOf(region.figure);
    if (STANDING.test(name)) names.set(region, name);
  }
  for (const caption of captions.filter(({ text }) => STANDING.test(text))) {
    const region = around(caption);
    if (region) names.set(region, caption.text);
  }
  return [...names];
}

/** Named outlines that are not part of the building, and that hold no other. */
function sectorsAmong(
  regions: readonly Region[],
  captions: readonly Caption[],
): [Region, string][] {
  const printed = groupBy(captions, (caption) => regions.find((region) => holds(region, caption)));
  const named = regions.flatMap((region): [Region, string][] => {
    const text = printed.get(region)?.[0].text ?? '';
    const name = ownNameOf(region.figure) || text;
    const isFixture =
      [STAGE, FIXTURE].some((words) => words.test(`${name} ${text}`)) ||
      isCalled(region.figure, LEGEND);
    return name === '' || isFixture ? [] : [[region, name]];
  });
  const sectors = named.filter(
    ([region]) =>
      !named.some(
        ([other]) =>
          other.figure.size < 0.9 * region.figure.size &&
          holds(region, other.figure) &&
          (boxContains(region.box, other.box) || other.figure.size < region.figure.size / 2),
      ),
  );
  const isSaid = sectors.some(([, name]) => STANDING.test(name) || roleOfName(name) === 'sector');
  return sectors.length >= FEWEST_SECTORS || isSaid ? sectors.reverse() : [];
}

export function ownNameOf(figure: Figure): string {
  const names = wrappingOf(figure).flatMap((element) => [
    statedName(element),
    element.title,
    nameOf(element),
  ]);
  return names.find(Boolean) ?? '';
}

/** From an attribute such as `data-section-name`. */
function statedName(element: SvgElement): string {
  const names = Object.keys(element.attributes).filter(
    (name) => isData(element, name) && roleOfName(name) === 'sector',
  );
  const name = bestOf(names, (one) => (/name|label/i.test(one) ? 1 : /id$/i.test(one) ? -1 : 0));
  return name ? (element.attributes[name] ?? '') : '';
}
