import { array, string, type, unknown } from 'superstruct';
import { HallError, MAX_SEATS, type Point, type StandingDraft } from '../../model/index.ts';
import { type Figure, outlineOf } from '../drawing/figure.ts';
import { type Figures, figuresOf } from '../drawing/figures.ts';
import { isData } from '../drawing/markup.ts';
import { openDrawing } from '../drawing/read-drawing.ts';
import { printsLabels, sceneryOf } from '../drawing/scenery.ts';
import { wrappingOf } from '../drawing/traits.ts';
import { ONLY_ZONE } from '../drawing/zones.ts';
import { checked, Finite, isObject, maybe, Text } from '../json.ts';
import { arrangeSeats, type LabelledSeat } from '../layout/arrange.ts';
import { roomyRadius, spacingOf } from '../layout/spacing.ts';
import { type Plan, settled, type Source } from '../plan.ts';
import { problemOf } from '../problem.ts';
import { parseSvg, type Svg } from '../svg/parse-svg.ts';
import { rowLabelOf } from '../words.ts';
import { readHallFile } from './hall-file.ts';

// The answer of the map call: a drawing, and lists that refer to its shapes by `seat_id`.
const WHAT = 'scheme data';
const Position = type({ x: Finite, y: Finite });
const Stand = type({
  seat_id: maybe(Text),
  seat_name: Text,
  cat: maybe(Text),
  limit: maybe(Finite),
  quant: maybe(Finite),
  outline: maybe(array(Position)),
});
const Seat = type({
  seat_id: Text,
  sector: maybe(Text),
  row: maybe(Text),
  seat: Text,
  cat: maybe(Text),
  x: maybe(Finite),
  y: maybe(Finite),
});
const Scheme = type({
  svg: string(),
  sectors: unknown(),
  seat_numbers: unknown(),
  seat_stand: maybe(array(Stand)),
});
const Sectors = array(type({ id: Text, name: Text }));

export const isSchemeData = (json: unknown): json is Record<string, unknown> =>
  isObject(json) &&
  typeof json.svg === 'string' &&
  ['sectors', 'seat_numbers', 'seat_stand'].some((key) => key in json);

export function openSchemeData(json: Record<string, unknown>): Source {
  const scheme = checked(json, Scheme, WHAT);
  if (!scheme.svg.trimStart().startsWith('<')) {
    const message =
      'This scheme data has only the address of its drawing. Put the SVG itself in "svg".';
    throw new HallError('bad-value', message, { place: 'svg' });
  }
  const { seat_numbers: numbers } = scheme;
  if (typeof numbers === 'string' && numbers !== '')
    return settled('scheme-data', readHallFile(json));

  const svg = parseSvg(scheme.svg);
  const drawing = figuresOf(svg.root, true);
  const shapeOf = shapeFinder([...drawing.shapes, ...drawing.figures]);
  const lost: string[] = [];
  const standing = (scheme.seat_stand ?? []).flatMap(
    ({ seat_id, seat_name: name, cat, limit, quant, outline: given }): StandingDraft[] => {
      const shape = shapeOf(seat_id ?? '') ?? shapeOf(name);
      const outline = given ?? (shape ? outlineOf(shape) : []);
      const capacity = Math.max(0, Math.min(MAX_SEATS, Math.floor(limit || quant || 0)));
      if (outline.length < 3) lost.push(`standing area ${name} is not in the drawing`);
      return outline.length < 3 ? [] : [{ name, capacity, zone: cat ?? name, outline }];
    },
  );
  const withAreas = (plan: Plan): Plan => ({
    ...plan,
    draft: { ...plan.draft, standing: standing.length > 0 ? standing : plan.draft.standing },
    problems: [
      ...plan.problems.filter(({ code }) => lost.length === 0 || code !== 'unsupported'),
      ...problemOf('unsupported', lost),
    ],
  });

  if (!Array.isArray(numbers) || numbers.length === 0) {
    const { read } = openDrawing(svg);
    return { format: 'scheme-data', read: (mapping) => withAreas(read(mapping)) };
  }
  const names = new Map(
    (Sectors.validate(scheme.sectors, { coerce: true })[1] ?? []).map(({ id, name }) => [id, name]),
  );
  const listed = checked(numbers, array(Seat), WHAT, 'seat_numbers').map((seat, i) => {
    const shape = shapeOf(seat.seat_id);
    const { x, y }: Point = shape ?? { x: seat.x ?? NaN, y: seat.y ?? NaN };
    const place = `seat_numbers[${i}]`;
    if (Number.isNaN(x + y)) {
      throw new HallError(
        'bad-value',
        `The seat ${place} has no x and y, and no shape has its id.`,
        { place },
      );
    }
    const sector = names.get(seat.sector ?? '') ?? seat.sector ?? '';
    return {
      shape,
      x,
      y,
      sector,
      row: rowLabelOf(seat.row ?? ''),
      label: seat.seat,
      zone: seat.cat ?? ONLY_ZONE,
    };
  });
  return settled('scheme-data', withAreas(planOf(svg, drawing, listed)));
}

function planOf(
  svg: Svg,
  drawing: Figures,
  seats: readonly (LabelledSeat & { shape?: Figure })[],
): Plan {
  const scenery = sceneryOf(
    svg.root,
    drawing,
    seats.flatMap(({ shape }) => shape ?? []),
    [],
  );
  const spacing = spacingOf(seats);
  const sectors = arrangeSeats(seats);
  return {
    labels: 'read',
    draft: {
      backdrop: scenery.backdrop.markup,
      backdropBox: scenery.backdrop.box,
      backdropHasLabels: printsLabels(sectors, scenery, spacing.usual),
      seatRadius: roomyRadius(spacing),
      sectors,
      standing: [],
    },
    problems: scenery.backdrop.problems,
  };
}

/** Finds a shape by its id, with or without a prefix, or by an attribute such as `data-seat-id`. */
function shapeFinder(figures: readonly Figure[]): (id: string) => Figure | undefined {
  const exact = new Map<string, Figure>();
  const prefixed = new Map<string, Figure>();
  for (const figure of figures) {
    for (const element of wrappingOf(figure)) {
      for (const [name, value = ''] of Object.entries(element.attributes)) {
        if (name === 'id' || (isData(element, name) && /id$/i.test(name))) exact.set(value, figure);
        if (name === 'id' && /^(?:seat|place|stand|s)[-_]?\d+$/i.test(value))
          prefixed.set(value.replace(/\D/g, ''), figure);
      }
    }
  }
  return (id) => exact.get(id) ?? prefixed.get(id);
}
