import type { Catalog } from '../catalog/catalog.ts';
import { localTimeOf } from '../catalog/venue-time.ts';
import type { Instant } from '../clock.ts';

/** What belongs to no one venue, such as the log and the books, goes by the first event's clock. */
export const shopTimeZone = ({ events }: Catalog): string =>
  events.values().next().value?.venue.timeZone ?? 'UTC';

export const shopTimeOf = (catalog: Catalog, instant: Instant): string =>
  localTimeOf(instant, shopTimeZone(catalog));
