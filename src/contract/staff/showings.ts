import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  nullable,
  optional,
  size,
  string,
  tuple,
  type,
} from 'superstruct';
import { Hash, Id } from '../call.ts';
import { MAX_TICKETS } from '../cart.ts';
import { Amount } from '../money.ts';
import { Day, mapCall, Time } from '../scheme.ts';
import { IsoDay, Moment, Nothing, Reason, RequestKey, staffCall, typed } from './staff-call.ts';

export const ShowingTitle = type({
  id: Id,
  title: string(),
  venue: string(),
  day: Day,
  time: Time,
  cancelled: boolean(),
  postponed: boolean(),
});
export type ShowingTitle = Infer<typeof ShowingTitle>;

export const OfShowing = type({ showingId: Id });

/** The earliest showings from a day on, or else those that began in the last hours or are to come. */
export const showingsCall = staffCall(
  'door',
  'showings',
  type({ from: optional(IsoDay), eventId: optional(Id) }),
  type({
    events: array(type({ id: Id, title: string() })),
    showings: array(type({ ...ShowingTitle.schema, left: integer() })),
    more: boolean(),
  }),
);

/** In people, by price tier. `sold` includes what was sold elsewhere. */
const ZoneFigures = type({
  tier: integer(),
  name: string(),
  sold: integer(),
  held: integer(),
  blocked: integer(),
  free: integer(),
  revenue: Amount,
});
export type ZoneFigures = Infer<typeof ZoneFigures>;

/** Seats from the first id up to, but without, the second. */
const SeatRuns = array(tuple([Id, Id]));
export type SeatRuns = Infer<typeof SeatRuns>;

export function toRuns(seats: Iterable<number>): SeatRuns {
  const runs: SeatRuns = [];
  for (const seat of Uint32Array.from(seats).sort()) {
    const last = runs.at(-1);
    if (last && last[1] >= seat) last[1] = seat + 1;
    else runs.push([seat, seat + 1]);
  }
  return runs;
}

export const fromRuns = (runs: SeatRuns): number[] =>
  runs.flatMap(([start, end]) => Array.from({ length: end - start }, (_, i) => start + i));

export const watchShowingCall = staffCall(
  'manager',
  'showing',
  OfShowing,
  type({
    showing: ShowingTitle,
    seated: boolean(),
    /** A subscription goes onto an account, so its sale needs an e-mail address. */
    needsEmail: boolean(),
    /** Their names, by type. Empty when the event has one. */
    ticketTypes: array(string()),
    map: mapCall.answer,
    held: SeatRuns,
    blocked: SeatRuns,
    zones: array(ZoneFigures),
    /** How far the latest cancellation or postponement has got through its orders. */
    progress: nullable(type({ done: integer(), total: integer() })),
    /** Of a cancelled showing, the orders whose money is still in the till. */
    cashOwed: array(type({ orderId: Id, name: string(), amount: Amount })),
  }),
);

const SeatsOfShowing = type({ showingId: Id, hall: Hash, seats: SeatRuns });
const SeatCount = type({ changed: integer() });

/** Each leaves alone the seats that it cannot change. */
export const blockCall = staffCall('manager', 'showing/block', SeatsOfShowing, SeatCount);
export const releaseCall = staffCall('manager', 'showing/release', SeatsOfShowing, SeatCount);

const SaleLine = type({ seatId: Id, type: Id, quantity: size(integer(), 1, MAX_TICKETS) });
export type SaleLine = Infer<typeof SaleLine>;

/** Sells free and blocked places. The buyer's fields may be empty. */
export const sellCall = staffCall(
  'manager',
  'showing/sell',
  type({
    key: RequestKey,
    showingId: Id,
    hall: Hash,
    channel: enums(['cash', 'complimentary'] as const),
    lines: size(array(SaleLine), 1, MAX_TICKETS),
    totalSeen: Amount,
    fio: typed(0, 200),
    phone: typed(0, 200),
    email: typed(0, 200),
  }),
  type({ orderId: Id, hash: string(), total: Amount }),
);

/** Buyers read the reason in their letter. */
export const cancelCall = staffCall(
  'manager',
  'showing/cancel',
  type({ showingId: Id, reason: Reason }),
  Nothing,
);

export const postponeCall = staffCall(
  'manager',
  'showing/postpone',
  type({ showingId: Id, reason: Reason, startsAt: Moment }),
  Nothing,
);
