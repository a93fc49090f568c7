import { feeFor, feeFromWire, type Money, type WireFee } from '../../contract/money.ts';

/** What one ticket of a price zone costs. */
export interface Price {
  readonly category: string;
  readonly colour: string;
  /** With the fee, as every price is shown. */
  readonly total: Money;
  readonly fee: Money;
}

export function toPrice(
  wire: WireFee & { price: Money; category: string; zonecolor: string },
): Price {
  const fee = feeFor(wire.price, feeFromWire(wire));
  return { category: wire.category, colour: wire.zonecolor, total: wire.price + fee, fee };
}
