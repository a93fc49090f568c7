import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkBuyer, tidyBuyer } from '../../../src/contract/buyer.ts';

const BUYER = { fio: 'Li', phone: '+79161234567', email: 'li@example.com' };

test.for(['Ян', "O'Brien", 'José', 'Нұрсұлтан Ә.', '王小明'])('%s can be the buyer', (fio) => {
  expect(checkBuyer({ ...BUYER, fio })).toEqual({});
  expect(tidyBuyer({ ...BUYER, fio }).fio).toBe(fio);
});

test.for([
  ['+7 701 123 4567', '+77011234567'],
  ['8 (916) 123-45-67', '+79161234567'],
  [' +86 138 0013 8000 ', '+8613800138000'],
  ['\u202A+7\u00A0916\u00A0123\u201145\u201167\u202C', '+79161234567'],
])('the pasted phone %s is kept as %s', ([phone, stored]) => {
  expect(checkBuyer({ ...BUYER, phone })).toEqual({});
  expect(tidyBuyer({ ...BUYER, phone }).phone).toBe(stored);
});

test.for([
  ['fio', ' Я ', 'required-fio'],
  ['fio', 'x'.repeat(71), 'not-valid-fio'],
  ['fio', 'Li\u0007', 'not-valid-fio'],
  ['phone', ' ', 'required-phone'],
  ['phone', '12345', 'not-valid-phone'],
  ['phone', 'call +79161234567', 'not-valid-phone'],
  ['email', '', 'required-email'],
  ['email', 'li@example', 'not-valid-email'],
  ['email', 'li@example.com\nbcc: x@example.com', 'not-valid-email'],
  ['email', 'li..x@example.com', 'not-valid-email'],
])('the %s %j is refused as %s', ([field, value, problem]) => {
  expect(checkBuyer({ ...BUYER, [field]: value })).toEqual({ [field]: problem });
});

test('the browser, which checks what was typed, agrees with the server, which checks it tidied', () => {
  const text = fc.string({ unit: 'binary', maxLength: 30 });
  const phone = fc.oneof(text, fc.stringMatching(/^[+8]?[\d ()-]{9,14}$/));
  fc.assert(
    fc.property(
      fc.record({ fio: text, phone, email: fc.oneof(text, fc.emailAddress()) }),
      (typed) => {
        expect(checkBuyer(tidyBuyer(typed))).toEqual(checkBuyer(typed));
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
