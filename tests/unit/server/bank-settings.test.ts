import { expect, it } from 'vitest';
import { configuredProviders } from '../../../src/server/payments/configured-providers.ts';
import { providersFor } from '../../../src/server/payments/provider.ts';
import { SettingError } from '../../../src/server/settings.ts';

const YOOKASSA = { YOOKASSA_SHOP_ID: '1', YOOKASSA_SECRET_KEY: 'hush' };
const SBER = { SBER_USER_NAME: 'shop', SBER_PASSWORD: 'hush' };
const STRIPE = { STRIPE_SECRET_KEY: 'sk_test_hush', STRIPE_WEBHOOK_SECRET: 'whsec_hush' };

const offered = (env: Record<string, string>, order = {}) =>
  providersFor(configuredProviders(env), {
    card: 'bank',
    total: 1000,
    currency: 'RUB',
    ...order,
  }).map(({ id }) => id);

it('turns on nothing without credentials, and cards alone with them', () => {
  expect(configuredProviders({})).toEqual([]);
  expect(offered({ ...YOOKASSA, ...SBER, ...STRIPE })).toEqual([10, 20, 30]);
  expect(offered({ ...YOOKASSA, ...SBER, ...STRIPE }, { card: 'youth' })).toEqual([]);
  expect(offered({ ...YOOKASSA, ...SBER, ...STRIPE }, { currency: 'KZT' })).toEqual([30]);
  expect(offered({ ...SBER, SBER_WAYS: 'sbp', ...STRIPE, STRIPE_WAYS: 'none' })).toEqual([21]);
});

it.each([
  ['YOOKASSA_SHOP_ID', { YOOKASSA_SECRET_KEY: 'hush' }],
  ['STRIPE_WEBHOOK_SECRET', { STRIPE_SECRET_KEY: 'hush' }],
  ['SBER_YOUTH_USER_NAME', { ...SBER, SBER_YOUTH_USER_NAME: 'shop', SBER_YOUTH_PASSWORD: 'hush' }],
  ['YOOKASSA_API_URL', { ...YOOKASSA, YOOKASSA_API_URL: 'http://bank.example' }],
  ['YOOKASSA_WAYS', { ...YOOKASSA, YOOKASSA_WAYS: 'cash' }],
  ['YOOKASSA_VAT_CODE', { ...YOOKASSA, YOOKASSA_VAT_CODE: '22' }],
  ['YOOKASSA_VAT_CODE', { ...YOOKASSA, YOOKASSA_TAX_SYSTEM_CODE: '1' }],
  ['SBER_WIDGET_URL', { ...SBER, SBER_WAYS: 'sberpay' }],
  ['SBER_CA_FILE', { ...SBER, SBER_CA_FILE: 'no-such-file.pem' }],
])('names %s when it is wrong, and repeats no secret', (name, env) => {
  expect(() => configuredProviders(env)).toThrow(SettingError);
  expect(() => configuredProviders(env)).toThrow(name);
  expect(() => configuredProviders(env)).not.toThrow('hush');
});
