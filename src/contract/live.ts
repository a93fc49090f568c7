import { array, type Infer, integer, min, size, string, tuple, type } from 'superstruct';
import { fromQuery, Id } from './call.ts';

/**
 * Server-sent events about one showing. `version` and `revision` come from the map call, and
 * `version` later from each change. The stream begins with what was missed since.
 */
export const LIVE_PATH = '/api/scheme/live';
export const LiveQuery = type({
  calendar_id: fromQuery(Id),
  version: fromQuery(min(integer(), 0)),
  revision: size(string(), 1, 100),
});

/**
 * The data of a `change` event: how the listed places stand at `version`. It applies to any map
 * from version `from` on. An older map has a gap and must be loaded again; a newer one ignores it.
 */
export const Change = type({
  from: integer(),
  version: integer(),
  taken: array(Id),
  freed: array(Id),
  /** Every standing area's seat id, and how much of it is left. */
  standing: array(tuple([Id, integer()])),
  /** Tickets left in the showing. */
  quant: integer(),
});
export type Change = Infer<typeof Change>;

/**
 * The data of a `counts` event: ids of the event's other showings, each with its tickets left. The
 * first lists them all, and later ones those that have changed.
 */
export const Counts = array(tuple([Id, integer()]));
export type Counts = Infer<typeof Counts>;

/** `reload` ends the stream: the hall or the prices have changed, or too much was missed. */
export type LiveEvent = 'change' | 'counts' | 'reload';
