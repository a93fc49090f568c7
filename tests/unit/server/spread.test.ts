import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sumOf } from '../../../src/contract/money.ts';
import { spread } from '../../../src/server/discounts/spread.ts';

const prices = fc.array(
  fc.oneof(
    fc.nat(3000),
    fc.nat(1e9).map((n) => n * 100),
  ),
  { minLength: 1, maxLength: 100 },
);

it('splits a discount exactly, in proportion, and takes no ticket below nothing', () => {
  fc.assert(
    fc.property(prices, fc.double({ min: 0, max: 1, noNaN: true }), (weights, part) => {
      const whole = sumOf(weights);
      const total = Math.floor(whole * part);
      const shares = spread(total, weights);
      expect(sumOf(shares)).toBe(total);
      for (const [i, share] of shares.entries()) {
        expect(share).toBeGreaterThanOrEqual(0);
        expect(share).toBeLessThanOrEqual(weights[i]);
        expect(Math.abs(share - (total * weights[i]) / (whole || 1))).toBeLessThan(1.001);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});
