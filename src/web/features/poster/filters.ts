import { array, boolean, type Infer, nullable, string, type } from 'superstruct';
import { dayNumberOf } from '../../../contract/days.ts';
import { fold } from '../../../contract/fold.ts';
import { Day } from '../../../contract/scheme.ts';
import {
  isInStock,
  type Menu,
  type PosterEvent,
  type PosterShowing,
  type Section,
} from './poster.ts';

const DayRange = type({ from: Day, to: Day });
export type DayRange = Infer<typeof DayRange>;

export const Filters = type({
  search: string(),
  days: nullable(DayRange),
  tags: array(string()),
  inStock: boolean(),
  bySubscription: boolean(),
});
export type Filters = Infer<typeof Filters>;

export const NO_FILTERS: Filters = {
  search: '',
  days: null,
  tags: [],
  inStock: false,
  bySubscription: false,
};

/** A saved filter whose control is not on the page hides nothing: it could not be undone. */
export function filtersIn(
  saved: Filters,
  menu: Menu,
  section: Section,
  signedIn: boolean,
): Filters {
  return {
    ...saved,
    days: menu.filtersByDate ? saved.days : null,
    tags: saved.tags.filter((tag) => section.tags.some(({ id }) => id === tag)),
    bySubscription: saved.bySubscription && signedIn,
  };
}

export const isAnySet = ({ search, days, tags, inStock, bySubscription }: Filters): boolean =>
  search !== '' || days !== null || tags.length > 0 || inStock || bySubscription;

/**
 * An event must have every word, any of the tags, and one showing that fits both the days and the
 * stock. `covered` names the events that the buyer's subscriptions admit to.
 */
export function eventsMatching(
  events: readonly PosterEvent[],
  { search, days, tags, inStock, bySubscription }: Filters,
  covered: ReadonlySet<string>,
): PosterEvent[] {
  const words = fold(search).split(' ');
  const first = days ? dayNumberOf(days.from) : 0;
  const last = days ? dayNumberOf(days.to) : Infinity;
  const fits = ({ dayNumber, ticketsLeft }: PosterShowing): boolean =>
    dayNumber >= first && dayNumber <= last && (!inStock || isInStock(ticketsLeft));
  return events.filter(
    (event) =>
      words.every((word) => event.words.includes(word)) &&
      (tags.length === 0 || tags.some((tag) => event.tags.includes(tag))) &&
      (!bySubscription || covered.has(event.hash)) &&
      event.showings.some(fits),
  );
}
