import { placeCount } from '../../../scheme-engine/model/index.ts';
import type { SeatMove } from '../../../scheme-engine/seating/index.ts';
import { DAY_MS, type Instant, MINUTE_MS } from '../clock.ts';
import type { Places } from '../inventory/stock.ts';
import { CatalogError, type FieldPath } from './catalog-error.ts';
import type { ShowingTerms } from './catalog.ts';
import { checkDescription } from './check-description.ts';
import {
  CatalogDescription,
  type EventDescription,
  type HallDescription,
  type LocalTime,
  type ShowingDescription,
} from './description/index.ts';
import { WEEKDAYS } from './description/showing.ts';
import { isDay } from './description/values.ts';
import { planPrices } from './plan-prices.ts';
import { quotaHall } from './quota-hall.ts';
import { instantOf, lastEntryOf } from './venue-time.ts';

const MAX_REPEAT_DAYS = 731;

/** One showing, with all that it inherits from its event filled in. */
export interface PlannedShowing {
  readonly key: string;
  readonly path: FieldPath;
  readonly startsAt: Instant;
  readonly localStart: LocalTime;
  readonly timeZone: string;
  readonly seatMoves: readonly SeatMove[];
  readonly hall: HallDescription;
  readonly terms: ShowingTerms;
  readonly soldElsewhere: Places;
}

const mistake = (path: FieldPath, cause: string): Error => new CatalogError({ path, cause });

/** Checks a description, and spells out the showings of each of its events. */
export function planCatalog(catalog: CatalogDescription): PlannedShowing[][] {
  checkDescription(catalog, CatalogDescription);
  return catalog.events.map((_, i) => planShowings(catalog, i));
}

function planShowings(catalog: CatalogDescription, eventIndex: number): PlannedShowing[] {
  const event = catalog.events[eventIndex];
  const eventPath = ['events', eventIndex];
  const { timeZone } = catalog.venues[event.venue];
  function instantAt(path: FieldPath, local: LocalTime): Instant {
    const instant = instantOf(local, timeZone);
    if (instant === undefined) throw mistake(path, `clocks in ${timeZone} never show ${local}`);
    return instant;
  }
  for (const [i, { startsAt }] of (event.composition ?? []).entries()) {
    instantAt([...eventPath, 'composition', i, 'startsAt'], startsAt);
  }

  const planned = new Map<string, PlannedShowing>();
  for (const [i, own] of event.showings.entries()) {
    const path = [...eventPath, 'showings', i];
    const given = { ...event, key: undefined, ...own };
    const pathOf = (field: keyof ShowingDescription): FieldPath =>
      field in event && !(field in own) ? [...eventPath, field] : [...path, field];

    const hall = hallOf(catalog, event, given, path);
    const terms: ShowingTerms = {
      ...planPrices(given, event, hall, pathOf),
      seated: !given.quotas,
      photos: hall.photos,
      opensAt: given.saleOpens ? instantAt(pathOf('saleOpens'), given.saleOpens) : 0,
      closesBeforeMs: (given.saleClosesBefore ?? 0) * MINUTE_MS,
    };
    const { soldElsewhere = [], seatMoves = [] } = given;
    const stray = soldElsewhere.find(({ seatId }) => seatId >= placeCount(hall.hall));
    if (stray) throw mistake(pathOf('soldElsewhere'), `the hall has no place ${stray.seatId}`);

    for (const start of startsOf(own, path)) {
      const key = own.repeat || own.key === undefined ? start : own.key;
      if (planned.has(key)) throw mistake(path, `the event already has a showing "${key}"`);
      const startsAt = instantAt(pathOf('startsAt'), start);
      if (
        given.saleOpens &&
        terms.opensAt >= lastEntryOf(startsAt, timeZone) - terms.closesBeforeMs
      ) {
        throw mistake(pathOf('saleOpens'), `must be before the sale of ${start} closes`);
      }
      planned.set(key, {
        key,
        path,
        startsAt,
        localStart: start,
        timeZone,
        hall,
        terms,
        soldElsewhere,
        seatMoves,
      });
    }
  }
  const showings = [...planned.values()];
  const odd = showings.find(({ terms }) => terms.seated !== showings[0].terms.seated);
  if (odd) throw mistake(odd.path, 'all showings of an event have a hall, or all have quotas');
  return showings;
}

function hallOf(
  { halls }: CatalogDescription,
  { ticketTypes }: EventDescription,
  { hall, quotas }: Pick<ShowingDescription, 'hall' | 'quotas'>,
  path: FieldPath,
): HallDescription {
  if (quotas && Object.keys(quotas).length > 0 && !hall) return { hall: quotaHall(quotas) };
  if (!hall || quotas) throw mistake(path, 'needs either a hall or quotas');
  if (ticketTypes?.some(({ admits = 1 }) => admits > 1)) {
    throw mistake(path, 'group tickets need quotas, not a hall');
  }
  return halls[hall];
}

function startsOf({ startsAt, repeat }: ShowingDescription, path: FieldPath): LocalTime[] {
  if (!repeat) return [startsAt];
  const [firstDay, time] = startsAt.split(' ');
  if (!isDay(firstDay)) throw mistake([...path, 'startsAt'], `there is no day ${firstDay}`);
  // Dates without a time are read as UTC, where every day is as long as the next.
  const first = Date.parse(firstDay);
  const length = (Date.parse(repeat.until) - first) / DAY_MS + 1;
  if (!(length >= 1 && length <= MAX_REPEAT_DAYS)) {
    throw mistake([...path, 'repeat', 'until'], 'must be a day within two years of the start');
  }
  const starts = Array.from({ length }, (_, i) => new Date(first + i * DAY_MS))
    .filter((date) => repeat.on?.includes(WEEKDAYS[date.getUTCDay()]) ?? true)
    .map((date) => date.toISOString().slice(0, 10))
    .filter((day) => !repeat.except?.includes(day))
    .flatMap((day) => (repeat.times ?? [time]).map((each) => `${day} ${each}`));
  if (starts.length === 0) throw mistake([...path, 'repeat'], 'gives no showing');
  return starts;
}
