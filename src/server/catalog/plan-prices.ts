import { type Hall, MAX_ZONES } from '../../../scheme-engine/model/index.ts';
import type { Fee, Money } from '../../contract/money.ts';
import type { PriceRange } from '../../contract/price-tiers.ts';
import type { Text } from '../language/text.ts';
import { CatalogError, type FieldPath } from './catalog-error.ts';
import type { ShowingTerms, StoredPrice } from './catalog.ts';
import type {
  EventDescription,
  HallDescription,
  PriceDescription,
  ShowingDescription,
} from './description/index.ts';

const NO_FEE: Fee = { kind: 'amount', amount: 0 };

type PriceTerms = Pick<ShowingDescription, 'prices' | 'sectorPrices' | 'fee'>;

/** Turns a showing's prices by zone, sector and row into tiers of its hall's places. */
export function planPrices(
  { prices = {}, sectorPrices = [], fee = NO_FEE }: PriceTerms,
  event: EventDescription,
  { hall, names }: HallDescription,
  pathOf: (field: keyof PriceTerms) => FieldPath,
): Pick<ShowingTerms, 'prices' | 'ranges'> {
  const tiers: StoredPrice[] = [];
  const ranges: PriceRange[] = [];
  function addTier(tier: number, name: Text, given: PriceDescription, path: FieldPath): void {
    const byType = pricesByType(given.price, event, [...path, 'price']);
    tiers.push({ tier, category: given.category ?? name, byType, fee: given.fee ?? fee });
  }

  for (const [zone, given] of Object.entries(prices)) {
    const path = [...pathOf('prices'), zone];
    if (!hall.zones.includes(zone)) throw unknown(path, 'zone', zone, hall.zones);
    addTier(hall.zones.indexOf(zone), zone, given, path);
  }
  for (const [i, given] of sectorPrices.entries()) {
    const path = [...pathOf('sectorPrices'), i];
    const tier = hall.zones.length + i;
    if (tier >= MAX_ZONES) throw new CatalogError({ path, cause: `is past ${MAX_ZONES} prices` });
    addTier(tier, names?.[given.sector] ?? given.sector, given, path);
    for (const row of rowsNamed(hall, given, path)) {
      ranges.push([hall.rows.firstSeat[row], hall.rows.firstSeat[row + 1], tier]);
    }
  }
  if (tiers.length === 0) throw new CatalogError({ path: pathOf('prices'), cause: 'is missing' });
  return { prices: tiers, ranges: joined(ranges) };
}

function pricesByType(
  price: PriceDescription['price'],
  { ticketTypes }: EventDescription,
  path: FieldPath,
): (Money | null)[] {
  if (typeof price === 'number') {
    return ticketTypes?.map(({ percent = 100 }) => Math.round((price * percent) / 100)) ?? [price];
  }
  const keys = ticketTypes?.map(({ key }) => key) ?? [];
  const stray = Object.keys(price).find((key) => !keys.includes(key));
  if (stray !== undefined) throw unknown([...path, stray], 'ticket type', stray, keys);
  if (Object.keys(price).length === 0) throw new CatalogError({ path, cause: 'is empty' });
  return keys.map((key) => (Object.hasOwn(price, key) ? price[key] : null));
}

function rowsNamed(
  { sectors, rows }: Hall,
  { sector, rows: labels }: { sector: string; rows?: string[] },
  path: FieldPath,
): number[] {
  const inSector = sectors
    .filter(({ name }) => name === sector)
    .flatMap(({ firstRow, rowCount }) => Array.from({ length: rowCount }, (_, i) => firstRow + i));
  if (inSector.length === 0) {
    throw unknown(
      [...path, 'sector'],
      'sector',
      sector,
      sectors.map(({ name }) => name),
    );
  }
  const known = inSector.map((row) => rows.label[row]);
  const stray = labels?.find((label) => !known.includes(label));
  if (stray !== undefined) throw unknown([...path, 'rows'], 'row', stray, known);
  return inSector.filter((row) => labels?.includes(rows.label[row]) ?? true);
}

function joined(ranges: readonly PriceRange[]): PriceRange[] {
  const result: PriceRange[] = [];
  for (const [start, end, tier] of ranges) {
    const last = result.at(-1);
    const continues = last?.[1] === start && last[2] === tier;
    result.push([continues ? result.pop()![0] : start, end, tier]);
  }
  return result;
}

function unknown(path: FieldPath, kind: string, name: string, known: readonly string[]): Error {
  const examples = [...new Set(known)].slice(0, 12).map((each) => `"${each}"`);
  const hint = examples.length > 0 ? `; there are ${examples.join(', ')}` : '';
  return new CatalogError({ path, cause: `there is no ${kind} "${name}"${hint}` });
}
