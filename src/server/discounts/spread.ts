import { type Money, sumOf } from '../../contract/money.ts';

/**
 * Splits `total` in proportion to `weights`, to the minor unit. The shares add up exactly, and none
 * exceeds its weight unless `total` exceeds their sum.
 */
export function spread(total: Money, weights: readonly Money[]): Money[] {
  // The products outgrow a double's 53 bits.
  const whole = BigInt(sumOf(weights) || 1);
  let weighed = 0;
  let given = 0;
  return weights.map((weight) => {
    weighed += weight;
    const share = Number((BigInt(total) * BigInt(weighed)) / whole) - given;
    given += share;
    return share;
  });
}
