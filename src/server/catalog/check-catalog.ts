import { placeCount } from '../../../scheme-engine/model/index.ts';
import { MAX_TICKETS } from '../../contract/cart.ts';
import type { Fee } from '../../contract/money.ts';
import type { CatalogDescription, EventDescription, ShowingDescription } from './description.ts';
import { instantOf } from './venue-time.ts';

/** A catalog that cannot be applied. The message names the place and the cause. */
export class CatalogError extends Error {
  override readonly name = 'CatalogError';

  constructor(place: string, cause: string) {
    super(`${place}: ${cause}.`);
  }
}

/** Checks what the description's types cannot. */
export function checkCatalog(catalog: CatalogDescription): void {
  const { holdMinutes } = catalog.shop;
  if (holdMinutes !== undefined && !isCount(holdMinutes)) {
    throw new CatalogError('shop', 'a hold must last a whole number of minutes');
  }
  checkDistinct('events', catalog.events);
  for (const event of catalog.events) checkEvent(catalog, event);
}

function checkEvent(catalog: CatalogDescription, event: EventDescription): void {
  const fault = (cause: string): Error => new CatalogError(event.key, cause);
  if (!/^[\w-]{1,100}$/.test(event.key)) throw fault('a key is Latin letters, digits and hyphens');
  if (!Object.hasOwn(catalog.venues, event.venue)) throw fault(`no venue is "${event.venue}"`);
  if (event.cards.length === 0) throw fault('no card is accepted');
  if (!isCount(event.ticketLimit) || event.ticketLimit > MAX_TICKETS) {
    throw fault(`the ticket limit must be from 1 to ${MAX_TICKETS}`);
  }
  const { timeZone } = catalog.venues[event.venue];
  for (const { startsAt } of [...event.showings, ...(event.composition ?? [])]) {
    if (instantOf(startsAt, timeZone) === undefined) {
      throw fault(`there is no time "${startsAt}" in the time zone "${timeZone}"`);
    }
  }
  checkDistinct(event.key, event.showings);
  for (const showing of event.showings) {
    checkShowing(catalog, showing, `${event.key}/${showing.key}`);
  }
}

function checkShowing(
  { halls }: CatalogDescription,
  showing: ShowingDescription,
  place: string,
): void {
  const fault = (cause: string): Error => new CatalogError(place, cause);
  if (!Object.hasOwn(halls, showing.hall)) throw fault(`no hall is "${showing.hall}"`);
  const { hall } = halls[showing.hall];
  for (const [zone, { price, fee }] of Object.entries(showing.prices)) {
    if (!hall.zones.includes(zone)) throw fault(`the hall has no zone "${zone}"`);
    if (!isCount(price)) throw fault(`the price of "${zone}" must be whole minor units, above 0`);
    if (fee && !isFee(fee)) throw fault(`the fee of "${zone}" is not an amount or a percentage`);
  }
  const stray = showing.soldElsewhere?.find(({ seatId }) => seatId >= placeCount(hall));
  if (stray) throw fault(`the hall has no place ${stray.seatId}`);
}

function checkDistinct(place: string, things: readonly { key: string }[]): void {
  const seen = new Set<string>();
  for (const { key } of things) {
    if (seen.has(key)) throw new CatalogError(place, `the key "${key}" is used twice`);
    seen.add(key);
  }
}

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value > 0;

function isFee(fee: Fee): boolean {
  if (fee.kind === 'amount') return fee.amount === 0 || isCount(fee.amount);
  return fee.percent >= 0 && fee.percent <= 100;
}
