import { integer, min } from 'superstruct';

/** Whole minor units (kopecks, cents), everywhere: in code, in the database and in calls. */
export type Money = number;
export const Amount = min(integer(), 0);

export const sumOf = (amounts: readonly Money[]): Money => amounts.reduce((a, b) => a + b, 0);

export const CURRENCIES = ['RUB', 'USD', 'BYN', 'KZT', 'CNY'] as const;
export type Currency = (typeof CURRENCIES)[number];

export type Fee = { kind: 'amount'; amount: Money } | { kind: 'percent'; percent: number };

/** Rounded once for each ticket, half up, so that sums agree to the kopeck. A free ticket has none. */
export function feeFor(price: Money, fee: Fee): Money {
  if (fee.kind === 'amount') return price === 0 ? 0 : fee.amount;
  const basisPoints = Math.round(fee.percent * 100);
  return Math.round((price * basisPoints) / 10_000);
}

/** How calls spell a fee. `currency_id` is never a currency: 1 is an amount, 2 a percentage. */
export interface WireFee {
  priceservise: number;
  currency_id: 1 | 2;
}

export function feeFromWire({ priceservise, currency_id }: WireFee): Fee {
  return currency_id === 1
    ? { kind: 'amount', amount: priceservise }
    : { kind: 'percent', percent: priceservise };
}

export function feeToWire(fee: Fee): WireFee {
  return fee.kind === 'amount'
    ? { priceservise: fee.amount, currency_id: 1 }
    : { priceservise: fee.percent, currency_id: 2 };
}

export function moneyFormat(locale: string, currency: Currency): (amount: Money) => string {
  const sums = new Intl.NumberFormat(locale, {
    style: 'currency',
    currency,
    // The narrow form of BYN would pass for Russian roubles.
    currencyDisplay: currency === 'BYN' ? 'code' : 'narrowSymbol',
    trailingZeroDisplay: 'stripIfInteger',
  });
  return (amount) => sums.format(amount / 100);
}
