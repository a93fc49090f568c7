import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglishLayout } from '../../../src/contract/buyer-email.ts';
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

const YOUTH = { youthCard: true };
const HOLDER = { ...BUYER, fio: 'Римская-Корсакова Алёна Ильинична' };

test.for([
  [{}, {}],
  [{ fio: 'Ли Ян' }, {}],
  [{ fio: 'Иванов' }, { fio: 'required-fio' }],
  [{ fio: 'Иванов И. И.' }, { fio: 'abbreviated' }],
  [{ fio: 'Иванов И' }, { fio: 'abbreviated' }],
  [{ fio: 'Ивaнов Иван' }, { fio: 'not-russian' }],
  [{ fio: 'Әлия Иванова' }, { fio: 'not-russian' }],
  [{ phone: '+86 138 0013 8000' }, { phone: 'not-youth-phone' }],
  [{ phone: '+7 (916) 123-45' }, { phone: 'not-youth-phone' }],
])('a youth-card holder with %j has the problems %j', ([change, problems]) => {
  expect(checkBuyer({ ...HOLDER, ...change }, YOUTH)).toEqual(problems);
});

test('a shop may ask for no name or phone, but the youth card still does', () => {
  const [nameless, rules] = [
    { ...BUYER, fio: '', phone: '' },
    { asksName: false, asksPhone: false },
  ];
  expect(checkBuyer(nameless, rules)).toEqual({});
  expect(Object.keys(checkBuyer(nameless, { ...rules, ...YOUTH }))).toEqual(['fio', 'phone']);
});

test.for([
  [{ only: ['RU', 'KZ'] }, undefined],
  [{ only: ['KZ'] }, 'not-allowed-phone'],
  [{ ignored: ['RU'] }, 'not-allowed-phone'],
  [{ pattern: '^\\+79' }, undefined],
  [{ pattern: '^\\+7495' }, 'not-allowed-phone'],
])('under %j a Russian mobile has the problem %s', ([phoneInput, problem]) => {
  expect(checkBuyer(BUYER, { phoneInput: phoneInput as object }).phone).toBe(problem);
});

test.for([
  [{ repeatedEmail: ' LI@example.com', carNumber: '' }, {}],
  [{ repeatedEmail: '' }, { repeatedEmail: 'required-re-email' }],
  [{ repeatedEmail: 'lee@example.com' }, { repeatedEmail: 're-email' }],
  [{ carNumber: 'А123ВС 77' }, {}],
  [{ carNumber: 'А1' }, { carNumber: 'not-valid-car' }],
  [{ carNumber: '1'.repeat(31) }, { carNumber: 'not-valid-car' }],
])('a form with %j has the problems %j', ([fields, problems]) => {
  expect(checkBuyer({ ...BUYER, ...fields })).toEqual(problems);
});

test('an e-mail typed in the Russian layout becomes what the keys mean in English', () => {
  expect(inEnglishLayout('Дш_1"учфьздуюсщь')).toBe('Li_1@example.com');
  const everyKey = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';
  expect(inEnglishLayout(everyKey + everyKey.toUpperCase())).toMatch(/^[!-~]{66}$/);
});
