import { object } from 'superstruct';
import { expect, it } from 'vitest';
import { checkDescription } from '../../../src/server/catalog/check-description.ts';
import { afterSaleShopFields } from '../../../src/server/catalog/description/after-sale.ts';

const read = (...promoCodes: object[]) =>
  checkDescription({ promoCodes }, object(afterSaleShopFields), { coerce: true }).promoCodes;

it('reads promo codes as an operator writes them', () => {
  expect(
    read({ code: ' весна ', off: '10%', until: '31.05.2030' }, { code: 2030, off: 500 }),
  ).toEqual([
    { code: 'ВЕСНА', off: { kind: 'percent', percent: 10 }, until: '2030-05-31' },
    { code: '2030', off: { kind: 'amount', amount: 50_000 } },
  ]);
});

it('refuses a code that no buyer could enter, or that is there twice', () => {
  expect(() => read({ code: 'ab', off: 1 })).toThrow('3 to 40 characters');
  expect(() => read({ code: 'abc', off: 1 }, { code: 'ABC', off: 2 })).toThrow('used twice');
});
