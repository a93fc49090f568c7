import { array, assign, boolean, type Infer, string, type, unknown } from 'superstruct';
import { Finite, maybe, Text } from '../json.ts';

const Position = type({ x: Finite, y: Finite });

const labelled = { label: maybe(Text) };
const categorised = { categoryKey: maybe(Text), categoryLabel: maybe(Text) };

/** A rectangle or an ellipse about its centre, or a polygon. */
const Figure = type({
  ...labelled,
  ...categorised,
  center: maybe(Position),
  rotationAngle: maybe(Finite),
  width: maybe(Finite),
  height: maybe(Finite),
  radius: maybe(Finite),
  radius1: maybe(Finite),
  radius2: maybe(Finite),
  points: maybe(array(Position)),
  labelSize: maybe(Finite),
});

const Seat = type({
  ...labelled,
  ...categorised,
  x: Finite,
  y: Finite,
  accessible: maybe(boolean()),
  companionSeat: maybe(boolean()),
  restrictedView: maybe(boolean()),
});

const seated = { seats: maybe(array(Seat)), sectionLabel: maybe(Text) };

export const SubChart = type({
  floorName: maybe(Text),
  floorDisplayName: maybe(Text),
  rows: maybe(
    array(type({ ...labelled, ...seated, curve: maybe(Finite), rotationAngle: maybe(Finite) })),
  ),
  tables: maybe(array(assign(Figure, type({ ...seated, bookAsAWhole: maybe(boolean()) })))),
  generalAdmissionAreas: maybe(array(assign(Figure, type({ capacity: maybe(Finite) })))),
  booths: maybe(array(Figure)),
  shapes: maybe(
    array(
      assign(
        Figure,
        type({
          fillColor: maybe(string()),
          strokeColor: maybe(string()),
          smartType: maybe(string()),
        }),
      ),
    ),
  ),
  texts: maybe(
    array(
      type({
        text: maybe(Text),
        centerX: maybe(Finite),
        centerY: maybe(Finite),
        fontSize: maybe(Finite),
        rotationAngle: maybe(Finite),
        textColor: maybe(string()),
      }),
    ),
  ),
  sections: maybe(array(assign(Figure, type({ topLeft: maybe(Position), subChart: unknown() })))),
});

export const Chart = type({
  sectionScaleFactor: maybe(Finite),
  categories: maybe(
    type({ list: array(type({ key: Text, label: maybe(Text), accessible: maybe(boolean()) })) }),
  ),
  subChart: unknown(),
  subChartFloors: maybe(array()),
});

export type Figure = Infer<typeof Figure>;
export type Seat = Infer<typeof Seat>;
export type SubChart = Infer<typeof SubChart>;
export type Chart = Infer<typeof Chart>;
