import { distance } from '../../model/along-row.ts';
import { boxOfPoints, type Point, polygonContains, SEAT_MARKS } from '../../model/index.ts';
import { chooseLabels } from '../labels/choose-labels.ts';
import { type DrawnSeat, Seating } from '../labels/seating.ts';
import { roomyRadius } from '../layout/spacing.ts';
import type { Mapping } from '../mapping.ts';
import type { Plan, Shape, Source } from '../plan.ts';
import { type Problem, problemOf } from '../problem.ts';
import type { Svg } from '../svg/parse-svg.ts';
import { hrefOf, placeOf, type SvgElement } from '../svg/tree.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { WHEELCHAIR } from '../words.ts';
import { findAreas } from './areas.ts';
import { type Figure, outlineOf } from './figure.ts';
import { type Figures, figuresOf } from './figures.ts';
import { type Drawing, findSeats } from './find-seats.ts';
import { type Kind, kindNamed, kindsOf } from './kinds.ts';
import { restoreNames } from './restore-names.ts';
import { printsLabels, sceneryOf } from './scenery.ts';
import { mainSeatKind } from './seat-kind.ts';
import { tablesAmong } from './tables.ts';
import { textSeatsAmong } from './text-seats.ts';
import { colourNamer } from './zones.ts';

/** Seats drawn as small dots are enlarged, but by no more than this. */
const MOST_GROWTH = 1.5;
/** Of the drawing's size, for the margins of a plan that has no seats to give a scale. */
const SEATLESS_RADIUS = 0.004;

const isWheelchairWord = rememberLast((words: string) => WHEELCHAIR.test(words));

/** Any SVG: its seats are found by their shape, and their labels by what agrees with their places. */
export function openDrawing(svg: Svg): Source {
  restoreNames(svg.root);
  const drawing = seatedDrawingOf(svg.root);
  return { format: 'svg', read: (mapping) => readDrawing(svg, drawing, mapping) };
}

/** What shows of a drawing, unless that has no seats and another reading of it has. */
function seatedDrawingOf(root: SvgElement): Drawing {
  const shown = withKinds(figuresOf(root));
  if (shown.main) return shown;
  // A site may hide every seat until its sector is clicked.
  const all = shown.hidden.length > 0 && withKinds(figuresOf(root, true));
  if (all && all.main) return all;
  const typed = textSeatsAmong(shown.captions);
  return typed.length > 0 ? withKinds({ ...shown, figures: [...shown.figures, ...typed] }) : shown;
}

function withKinds(figures: Figures): Drawing {
  const kinds = kindsOf(figures.figures);
  return { ...figures, kinds, main: mainSeatKind(kinds, figures) };
}

function readDrawing(svg: Svg, drawing: Drawing, mapping: Mapping): Plan {
  const { kinds } = drawing;
  const named = (names: readonly string[] = []): Kind[] =>
    names.flatMap((name) => kindNamed(kinds, name) ?? []);
  const found = findSeats(drawing, {
    seats: named(mapping.seats),
    notSeats: named(mapping.notSeats),
  });
  const size = found.seats[0]?.size ?? 0;
  const areas = findAreas(drawing, found.seats, size);
  // The map has its own colours, so the drawing's legend would mislead.
  const legend = found.keys.flatMap(({ swatch, caption }) =>
    caption ? [swatch.body, caption.element] : [],
  );
  const scenery = sceneryOf(svg.root, drawing, found.seats, [
    ...legend,
    ...areas.captions.map(({ element }) => element),
  ]);
  const { backdrop } = scenery;

  const { spacing, places } = found;
  const seats = found.seats.map(seatOf);
  const seating = new Seating({
    seats,
    places,
    spacing,
    stage: areas.stage,
    tables: tablesAmong(seats, size, kinds),
    captions: scenery.captions,
    printed: scenery.printed,
    colourOf: colourNamer(svg.root, found.keys),
  });
  const { sectors, source, proposals, problems } = chooseLabels(seating, mapping);
  const reach = backdrop.box
    ? distance(
        { x: backdrop.box.minX, y: backdrop.box.minY },
        { x: backdrop.box.maxX, y: backdrop.box.maxY },
      )
    : 1;

  const unusedKinds = [...(mapping.seats ?? []), ...(mapping.notSeats ?? [])].filter(
    (name) => !kindNamed(kinds, name),
  );
  return {
    labels: source,
    draft: {
      backdrop: backdrop.markup,
      backdropBox: backdrop.box,
      backdropHasLabels: seats.length > 0 && printsLabels(sectors, scenery, spacing.usual),
      stage: areas.stage,
      seatRadius:
        seats.length > 0
          ? Math.min((MOST_GROWTH * size) / 2, roomyRadius(spacing))
          : SEATLESS_RADIUS * reach,
      sectors,
      standing: areas.standing,
    },
    proposals,
    unusedKinds,
    problems: [
      ...problems,
      ...hiddenSeats(drawing, found.seats[0]),
      ...svg.problems,
      ...backdrop.problems,
    ],
    shapesAt: (point, within) => shapesAt(drawing, new Set(found.seats), point, within),
  };
}

function saysWheelchair(element: SvgElement): boolean {
  const { class: classes = '' } = element.attributes;
  return isWheelchairWord(classes) || (element.name === 'g' && isWheelchairWord(hrefOf(element)));
}

function seatOf(figure: Figure, index: number): DrawnSeat {
  const { x, y, element, owner } = figure;
  const isWheelchair = saysWheelchair(element) || (owner !== element && saysWheelchair(owner));
  const marks = isWheelchair ? SEAT_MARKS.wheelchair : 0;
  return { x, y, figure, index, marks, sector: '', row: '', label: '', zone: '', isAtTable: false };
}

function hiddenSeats({ hidden }: Drawing, seat: Figure | undefined): Problem[] {
  const isLikeSeat = ({ form, size }: Figure): boolean =>
    form === seat?.form && Math.abs(size / seat.size - 1) < 0.1;
  const holders = hidden.filter((element) => figuresOf(element, true).figures.some(isLikeSeat));
  return problemOf('hidden-seats', holders, placeOf);
}

function shapesAt(
  { kinds, shapes }: Drawing,
  seats: ReadonlySet<Figure>,
  point: Point,
  reach: number,
): Shape[] {
  const isNear = (figure: Figure): boolean =>
    distance(figure, point) <= reach + figure.size * figure.stretch;
  // The parts of a group that was taken as one thing have no kind, but may still be an outline.
  const parts = shapes.filter(isNear).map((figure) => [figure, undefined] as const);
  const whole = kinds.flatMap((kind) =>
    kind.figures.filter(isNear).map((figure) => [figure, kind] as const),
  );
  const hits = [...new Map<Figure, Kind | undefined>([...parts, ...whole])]
    .map(([figure, kind]) => ({ figure, kind, outline: outlineOf(figure) }))
    .filter(
      ({ figure, outline }) =>
        distance(figure, point) <= reach ||
        polygonContains(outline, point) ||
        outline.some((corner) => distance(corner, point) <= reach),
    )
    .sort((a, b) => a.figure.size - b.figure.size);
  const seat = hits.find(({ figure }) => seats.has(figure));
  // What is drawn on a seat is no longer there to be pointed at.
  return hits.slice(seat ? hits.indexOf(seat) : 0).flatMap(({ figure, kind, outline }, i) => {
    const { name, figures } =
      kind ?? hits.slice(i).find((hit) => hit.kind)?.kind ?? kindsOf([figure])[0];
    return {
      kind: name,
      count: figures.length,
      isSeat: seats.has(figure),
      box: boxOfPoints(outline),
      outline,
    };
  });
}
