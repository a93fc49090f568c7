import { type Money, sumOf } from '../../../contract/money.ts';
import type { Receipt, ReceiptLine } from '../provider.ts';

/** The lower of the two limits: that of YooKassa's own receipt service. */
const MAX_ITEMS = 80;
const MAX_NAME_LENGTH = 128;
const THE_REST = 'Прочие билеты и услуги';

export interface Taxes {
  readonly vatCode: number;
  readonly taxSystemCode?: number;
}

/** By its digits, so that no fraction is ever rounded. */
export const roubles = (amount: Money): { value: string; currency: 'RUB' } => ({
  value: String(amount).padStart(3, '0').replace(/\d\d$/, '.$&'),
  currency: 'RUB',
});

/** A receipt under law 54-FZ. */
export function fiscalReceipt({ email, lines }: Receipt, taxes: Taxes): object {
  return {
    customer: { email },
    tax_system_code: taxes.taxSystemCode,
    items: withinLimit(lines).map(({ name, price, quantity }) => ({
      description: shortened(name),
      quantity,
      amount: roubles(price),
      vat_code: taxes.vatCode,
      payment_subject: 'service',
      payment_mode: 'full_payment',
    })),
  };
}

function withinLimit(lines: readonly ReceiptLine[]): readonly ReceiptLine[] {
  if (lines.length <= MAX_ITEMS) return lines;
  const rest = sumOf(lines.slice(MAX_ITEMS - 1).map(({ price, quantity }) => price * quantity));
  return [...lines.slice(0, MAX_ITEMS - 1), { name: THE_REST, price: rest, quantity: 1 }];
}

/** Never through the middle of a surrogate pair. */
const shortened = (name: string): string =>
  name.slice(0, MAX_NAME_LENGTH).replace(/[\ud800-\udbff]$/, '');
