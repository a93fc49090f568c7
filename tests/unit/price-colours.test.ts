import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  rgb,
  wcagContrast,
} from 'culori';
import { describe, expect, it } from 'vitest';
import { priceColours } from '../../src/contract/price-colours.ts';

const PAGES = ['#fbf9f5', '#1a1617'];
const TAKEN_SEATS = ['#d9d3ca', '#40393a'];
const VISIONS = Object.entries({
  typical: (colour) => colour,
  protan: filterDeficiencyProt(1),
  deutan: filterDeficiencyDeuter(1),
  tritan: filterDeficiencyTrit(1),
});
/** CIEDE2000. About 2 can just be seen side by side. */
const CLEARLY_APART = 12;
const ALL_COUNTS = Array.from({ length: 256 }, (_, count) => count);

describe('price colours', () => {
  it('gives every price its own colour, for any number of prices', () => {
    for (const count of ALL_COUNTS) {
      const colours = priceColours(count);
      expect(colours).toHaveLength(count);
      expect(new Set(colours).size).toBe(count);
      expect(colours.filter((colour) => !/^#[0-9a-f]{6}$/.test(colour))).toEqual([]);
    }
  });

  it.each(VISIONS)('keeps up to 7 prices and taken seats apart for %s vision', (_, see) => {
    const seen = (colour) => clampRgb(see(rgb(colour)));
    for (let count = 1; count <= 7; count++) {
      const colours = priceColours(count);
      for (const [i, colour] of colours.entries()) {
        for (const other of [...colours.slice(i + 1), ...TAKEN_SEATS]) {
          const difference = differenceCiede2000()(seen(colour), seen(other));
          expect(difference, `${colour} and ${other}`).toBeGreaterThan(CLEARLY_APART);
        }
      }
    }
  });

  it.each(PAGES)('stands out on a page of %s', (page) => {
    const contrasts = ALL_COUNTS.flatMap(priceColours).map((colour) => wcagContrast(colour, page));
    expect(Math.min(...contrasts)).toBeGreaterThan(2.25);
  });
});
