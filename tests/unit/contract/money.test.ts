import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Fee, feeFor, feeFromWire, feeToWire } from '../../../src/contract/money.ts';

const price = fc.integer({ min: 0, max: 10 ** 10 });
const basisPoints = fc.integer({ min: 0, max: 10_000 });

test('a percentage fee is the exact share, rounded half up', () => {
  fc.assert(
    fc.property(price, basisPoints, (amount, points) => {
      const exact = (BigInt(amount) * BigInt(points) + 5000n) / 10_000n;
      expect(feeFor(amount, { kind: 'percent', percent: points / 100 })).toBe(Number(exact));
    }),
    {
      seed: 1,
      numRuns: 2000,
      examples: [
        [2500, 750],
        [5000, 29],
        [1, 5000],
      ],
    },
  );
});

test('a fee survives the wire', () => {
  const fee = fc.oneof(
    price.map((amount): Fee => ({ kind: 'amount', amount })),
    basisPoints.map((points): Fee => ({ kind: 'percent', percent: points / 100 })),
  );
  fc.assert(
    fc.property(fee, (each) => {
      expect(feeFromWire(JSON.parse(JSON.stringify(feeToWire(each))))).toEqual(each);
    }),
    { seed: 1 },
  );
});
