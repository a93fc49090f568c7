import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { type PageName, PAGES } from '../../src/contract/pages.ts';
import { sourceOf } from '../../src/server/pages/page-needs.ts';
import { test as base } from '../support/fixtures.ts';
import { posterCatalog } from '../support/poster-catalog.ts';
import { START, testCatalog } from '../support/test-catalog.ts';
import { reasonOf } from '../support/visitor.ts';

const BUILD = {
  'index.html':
    '<!doctype html><html lang="ru"><head><script src="/assets/main.js"></script></head></html>',
  'favicon.svg': '<svg/>',
  'assets/main.js': 'console.log(1);'.repeat(200),
  '.vite/manifest.json': JSON.stringify({
    'index.html': { file: 'assets/main.js' },
    '_shared.js': { file: 'assets/shared.js', imports: ['index.html'], css: ['assets/shared.css'] },
    'features/scheme/scheme-screen.tsx': { file: 'assets/scheme.js', imports: ['_shared.js'] },
    '../../locales/kz.json?shop': { file: 'assets/kz.js' },
  }),
};

const test = base.extend<{ get: (path: string) => Promise<Response> }>({
  get: async ({ shop, folder }, provide) => {
    const web = join(folder, 'web');
    for (const [name, text] of Object.entries(BUILD)) {
      await mkdir(dirname(join(web, name)), { recursive: true });
      await writeFile(join(web, name), text);
    }
    const { origin } = await shop.addServer(web);
    await provide((path) => fetch(origin + path, { redirect: 'manual' }));
  },
});

async function read(response: Promise<Response>) {
  const html = await (await response).text();
  const links = (kind: string) =>
    [...html.matchAll(new RegExp(`${kind} crossorigin href="(.*?)"`, 'g'))].map(([, address]) =>
      address.replaceAll('&amp;', '&'),
    );
  return {
    lang: /<html lang="(.*?)"/.exec(html)![1],
    answers: JSON.parse(/id="answers">(.*?)<\/script>/s.exec(html)![1]),
    fetches: links('as="fetch"'),
    scripts: links('rel="modulepreload"'),
    styles: links('as="style"'),
  };
}

test('a page embeds exactly what its calls would answer', async ({ get }) => {
  const expected = {
    '/?lang=fr': ['/api/setup?lang=ru'],
    '/event/play': ['/api/setup?lang=ru', '/api/no-scheme?hash=play&lang=ru'],
    '/scheme/play/?lang=ch': ['/api/setup?lang=ch', '/api/scheme?hash=play&lang=ch'],
    '/scheme/nothing?lang=en': ['/api/setup?lang=en'],
    '/order/abc?lang=en': ['/api/setup?lang=en'],
    '/apiary': ['/api/setup?lang=ru'],
  };
  for (const [path, addresses] of Object.entries(expected)) {
    const { answers } = await read(get(path));
    expect(Object.keys(answers)).toEqual(addresses);
    for (const address of addresses) {
      expect(answers[address]).toEqual(await (await get(address)).json());
    }
  }
});

test('the map and the hall are preloaded once the showing is decided', async ({ get, shop }) => {
  const visitor = await shop.visitor('play', 1);
  const { svg, seat_numbers } = await visitor.map();
  expect(await read(get('/scheme/play/11.03.2030/19:00?lang=kz'))).toMatchObject({
    lang: 'kk',
    fetches: [
      `/api/scheme/map?calendar_id=${visitor.showingId}&hash=play&lang=kz`,
      seat_numbers,
      svg,
    ],
    scripts: ['/assets/kz.js', '/assets/scheme.js', '/assets/shared.js'],
    styles: ['/assets/shared.css'],
  });

  const preloads = async (path: string) => (await read(get(path))).fetches.length;
  expect(await preloads('/scheme/gala')).toBe(3);
  expect(await preloads('/scheme/play/11.03.2030')).toBe(3);
  expect(await preloads('/scheme/play/11.03.2030/19%3A00')).toBe(3);
  expect(await preloads('/scheme/play')).toBe(0);
  expect(await preloads('/scheme/play/11.03.2030/12:00')).toBe(0);
});

test('a venue’s text cannot break out of the page', async ({ get, shop }) => {
  const title = "</script><script>alert(1)</script><!-- $& $' $`";
  await shop.apply(testCatalog({ title }));
  const { answers } = await read(get('/scheme/play'));
  expect(answers['/api/scheme?hash=play&lang=ru'].action.action).toBe(title);
  expect(await (await get('/scheme/play')).text()).toContain(
    '<title>&lt;/script&gt;&lt;script&gt;',
  );
});

test('the poster’s answer is preloaded, and every screen has the file that is', async ({ get }) => {
  expect((await read(get('/?lang=en'))).fetches).toEqual(['/api/afisha?lang=en']);
  const files = Object.keys(PAGES).map((page) => `src/web/${sourceOf(page as PageName)}`);
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});

test('an address that leads nowhere is a page with the status 404', async ({ get }) => {
  const found = [
    '/',
    '/scheme/play/01.01.2001',
    '/order/return/abc',
    '/account',
    '/staff/orders',
    '/door?lang=en',
  ];
  const missing = [
    '/nothing',
    '/scheme/nothing',
    '/event',
    '/rules/nothing',
    '/contacts',
    '/staffroom',
    '/order/a/b/c',
  ];
  for (const path of [...found, ...missing]) {
    const { status, headers } = await get(path);
    expect([path, status]).toEqual([path, found.includes(path) ? 200 : 404]);
    expect(headers.get('content-type')).toContain('text/html');
  }
});

test('rules keep their old addresses, and may live elsewhere', async ({ get, shop }) => {
  const rules = [
    { key: 'purchase-terms', title: 'Terms', body: 'Text' },
    { key: 'privacy-policy', title: 'Privacy', url: 'https://example.org/правила%20сайта' },
  ];
  await shop.apply(posterCatalog(START, [], { rules }));
  const movedTo = async (path: string) => (await get(path)).headers.get('location');
  expect(await movedTo('/kz/rules')).toBe('/rules/purchase-terms?lang=kz');
  expect(await movedTo('/ru/rules-agreement')).toBe('/rules/privacy-policy?lang=ru');
  expect(await movedTo('/rules/privacy-policy')).toBe(new URL(rules[1].url!).href);
  expect((await get('/rules/purchase-terms')).status).toBe(200);
});

test('a page is in the shop’s own default language, with its meta elements', async ({
  get,
  shop,
}) => {
  await shop.apply(
    posterCatalog(START, [], { meta: { description: { en: '"Plays"', ru: 'Пьесы' } } }),
  );
  for (const path of ['/', '/?lang=kz']) {
    const html = await (await get(path)).text();
    expect(html).toContain('<html lang="en" data-languages="en ru">');
    expect(html).toContain('<meta name="description" content="&quot;Plays&quot;">');
  }
});

test('a page sends no Referer and allows no foreign or inline script', async ({ get }) => {
  const { headers } = await get('/order/abc');
  expect(headers.get('referrer-policy')).toBe('no-referrer');
  expect(headers.get('content-security-policy')).toMatch(/default-src 'self';img-src [^;]*blob:/);
  expect(headers.get('content-security-policy')).not.toContain('unsafe');
});

test('assets are compressed and cached for good, and other files are not', async ({ get }) => {
  const asset = await get('/assets/main.js');
  expect(await asset.text()).toBe(BUILD['assets/main.js']);
  expect(asset.headers.get('cache-control')).toContain('immutable');
  expect(asset.headers.get('content-encoding')).toMatch(/br|gzip/);

  const icon = await get('/favicon.svg');
  expect(await icon.text()).toBe('<svg/>');
  expect(icon.headers.get('cache-control')).not.toContain('immutable');
  for (const path of ['/assets/gone.js', '/api/nothing', '/api']) {
    expect(reasonOf(await (await get(path)).json())).toBe('not-found');
  }
});
