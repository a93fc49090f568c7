import { PNG } from 'pngjs';
import { describe, expect } from 'vitest';
import { captchaCall, captchaCheckCall, captchaLetterCall } from '../../src/contract/captcha.ts';
import { confirmNominalCall } from '../../src/contract/nominal.ts';
import { setupCall } from '../../src/contract/setup.ts';
import { mailCode } from '../../src/server/booking/captcha-codes.ts';
import { readCaptchaSettings } from '../../src/server/booking/captcha.ts';
import { lineOf, orderLines, payFor } from '../support/booking.ts';
import { test as base } from '../support/fixtures.ts';
import { startRecaptcha } from '../support/recaptcha.ts';
import { FLOOR } from '../support/test-catalog.ts';
import type { TestShop } from '../support/test-shop.ts';
import { BUYER, outcomesOf, type Visitor } from '../support/visitor.ts';

const test = base.extend<{ google: Awaited<ReturnType<typeof startRecaptcha>> }>({
  google: async ({ shop }, provide) => {
    const google = await startRecaptcha();
    shop.env = google.env;
    await shop.restart();
    await provide(google);
    await google.stop();
  },
});

/** A person reads the picture. A test looks in the database. */
async function solve(shop: TestShop, visitor: Visitor) {
  const { sid } = await visitor.call(captchaCall, {});
  const { code } = (await shop.rows('captchas')).find((row) => row.sid === sid);
  return { captchaSid: sid, captchaText: code as string };
}

test('there is no captcha unless it is set up, and a half-made setting is refused', async ({
  shop,
}) => {
  const visitor = await shop.visitor();
  expect(await visitor.call(setupCall, {})).toMatchObject({ captcha: { enabled: false } });
  await expect(visitor.call(captchaCall, {})).rejects.toThrow('not-found');
  expect(() => readCaptchaSettings({ CAPTCHA: 'on' })).toThrow('off, picture or recaptcha');
  expect(() => readCaptchaSettings({ CAPTCHA: 'recaptcha' })).toThrow('RECAPTCHA_SECRET');
});

describe('the picture', () => {
  test.beforeEach(async ({ shop }) => {
    shop.env = { CAPTCHA: 'picture' };
    await shop.restart();
  });

  test('guards both ways of ordering and the names form', async ({ shop }) => {
    const buyer = await shop.visitor();
    const unproved = { recaptchaSkip: 1, recaptchaToken: 'any' };
    const outcomes = await outcomesOf([
      buyer.order([1], unproved),
      orderLines(buyer, [lineOf(buyer, 1, { seatId: 1 })], unproved),
      buyer.call(confirmNominalCall, { hash: 'any', id: [1], ...unproved }),
    ]);
    expect(outcomes).toEqual({ 'captcha-invalid': 3 });
  });

  test('is replaced by a letter only where mail can leave, and only a few times', async ({
    shop,
  }) => {
    const visitor = await shop.visitor();
    const ask = (email = BUYER.email) => visitor.call(captchaLetterCall, { email });
    const withoutMail = { ...shop.servers[0].shop, isDemo: false };
    await expect(mailCode(withoutMail, { email: BUYER.email, lang: 'en' })).rejects.toMatchObject({
      reason: 'not-found',
    });
    await expect(ask('li')).rejects.toThrow('invalid-buyer');
    const asked = Array.from({ length: 10 }, () => ask());
    expect(await outcomesOf(asked)).toEqual({ ok: 9, 'too-many-requests': 1 });
  });

  test('differs from the next only in its pixels', async ({ shop }) => {
    const visitor = await shop.visitor();
    const pictures = await Promise.all([1, 2].map(() => visitor.call(captchaCall, {})));
    const [first, second] = pictures.map(({ code }) => code.split(/base64,([^"]+)/));
    expect([first[0], first[2]]).toEqual([second[0], second[2]]);
    const png = Buffer.from(first[1], 'base64');
    expect(PNG.sync.read(png).data.some((shade) => shade < 64)).toBe(true);
    for (const { code } of await shop.rows('captchas')) expect(png.includes(code)).toBe(false);
  });

  test('takes one guess, and lasts a quarter of an hour', async ({ shop }) => {
    const visitor = await shop.visitor();
    const check = async (sid: string, code: string) =>
      (await visitor.call(captchaCheckCall, { sid, code })).valid;
    const [guessed, late] = [await solve(shop, visitor), await solve(shop, visitor)];
    expect(await check(guessed.captchaSid, '111111')).toBe(false);
    expect(await check(guessed.captchaSid, guessed.captchaText)).toBe(false);
    expect(await check(late.captchaSid, late.captchaText)).toBe(true);
    shop.wait(15);
    await expect(visitor.order([1], late)).rejects.toThrow('captcha-invalid');
    await shop.sweep();
    expect(await shop.rows('captchas')).toEqual([]);
  });

  test('lets one of ten racing orders through', async ({ shop }) => {
    const crowd = await shop.crowd(10);
    const proof = await solve(shop, crowd[0]);
    const orders = crowd.map((buyer, seat) => buyer.order([seat], proof));
    expect(await outcomesOf(orders)).toEqual({ ok: 1, 'captcha-invalid': 9 });
  });

  test('gives a repeated request its first order, even once that is paid', async ({ shop }) => {
    const buyer = await shop.visitor();
    const proof = await solve(shop, buyer);
    const hashes = await Promise.all([1, 2, 3].map(() => buyer.order([FLOOR], proof)));
    await payFor(buyer, hashes[0]);
    expect(new Set([...hashes, await buyer.order([FLOOR], proof)]).size).toBe(1);
    await expect(buyer.order([2], proof)).rejects.toThrow('captcha-invalid');
  });

  test('is used up by a refused order too', async ({ shop }) => {
    const [buyer, rival] = await shop.crowd(2);
    await rival.hold(1);
    const proof = await solve(shop, buyer);
    await expect(buyer.order([1], proof)).rejects.toThrow('seat-taken');
    await rival.hold([1, 0]);
    await expect(buyer.order([1], proof)).rejects.toThrow('captcha-invalid');
  });
});

describe('reCAPTCHA', () => {
  test('is verified on the server, once for each token', async ({ shop, google }) => {
    const buyer = await shop.visitor();
    const recaptchaToken = google.newToken();
    const hash = await buyer.order([1], { recaptchaToken });
    expect(google.checks).toEqual([
      { secret: google.env.RECAPTCHA_SECRET, response: recaptchaToken, remoteip: '127.0.0.1' },
    ]);
    await expect(buyer.order([2], { recaptchaToken })).rejects.toMatchObject({
      errorCode: '-1001',
    });
    expect(await buyer.order([1], { recaptchaToken: google.newToken() })).toBe(hash);
    expect(JSON.stringify(await buyer.call(setupCall, {}))).not.toContain('test-secret');
  });

  test('refuses a low score, another site or action, and no verdict', async ({ shop, google }) => {
    const buyer = await shop.visitor();
    const good = google.verdict;
    for (const doubt of [{ score: 0.3 }, { hostname: 'example.org' }, { action: 'login' }, null]) {
      Object.assign(google, { verdict: { ...good, ...doubt }, down: doubt === null });
      const order = buyer.order([1], { recaptchaToken: google.newToken() });
      await expect(order).rejects.toThrow('captcha-invalid');
    }
    await buyer.order([1], { ...(await solve(shop, buyer)), recaptchaSkip: 1 });
    expect(await shop.rows('orders')).toHaveLength(1);
  });
});
