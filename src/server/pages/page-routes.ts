import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Language, LANGUAGES } from '../../contract/languages.ts';
import { type PageName, PAGES, STAFF_PAGES } from '../../contract/pages.ts';
import { languageOf } from '../http/error-exit.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { answerSetup } from '../storefront/setup-answer.ts';
import { type PageNeeds, screenNeeds, type Visit } from './page-needs.ts';
import { renderPage } from './render-page.ts';
import { readWebBuild } from './web-build.ts';

const OLD_RULE_PAGES = { rules: 'purchase-terms', 'rules-agreement': 'privacy-policy' };

/** Serves the browser app: its files, and its one page at every address that is not a call. */
export async function pageRoutes(app: FastifyInstance, shop: Shop, folder: string): Promise<void> {
  const build = await readWebBuild(folder);

  async function sendPage(
    request: FastifyRequest,
    reply: FastifyReply,
    needsOf: (visit: Visit) => Promise<PageNeeds>,
  ): Promise<FastifyReply> {
    const { languages } = (await shop.catalog()).shop;
    const lang: Language = languages.find((own) => own === languageOf(request)) ?? languages[0];
    const setup = await answerSetup(shop, { lang });
    const needs = await needsOf({ shop, lang, setup, params: request.params as Visit['params'] });
    if (needs.movedTo) return reply.redirect(needs.movedTo);
    return reply
      .status(needs.missing ? 404 : 200)
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(renderPage(build, lang, setup, needs));
  }

  // Vite names these files by their content.
  await app.register(fastifyStatic, {
    root: join(folder, 'assets'),
    prefix: '/assets/',
    index: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
  await app.register(fastifyStatic, {
    root: folder,
    wildcard: false,
    globIgnore: ['assets/**', 'index.html'],
    index: false,
    decorateReply: false,
  });

  for (const name of Object.keys(PAGES) as PageName[]) {
    for (const path of spellingsOf(PAGES[name])) {
      app.get(path, (request, reply) =>
        sendPage(request, reply, (visit) => screenNeeds(name, visit)),
      );
    }
  }
  for (const lang of LANGUAGES) {
    for (const [old, slug] of Object.entries(OLD_RULE_PAGES)) {
      app.get(`/${lang}/${old}`, (_, reply) => reply.redirect(`/rules/${slug}?lang=${lang}`, 301));
    }
  }
  app.get('/*', (request, reply) => {
    const [path] = request.url.split('?');
    if (/^\/api(\/|$)/.test(path)) throw new Refusal('not-found');
    return sendPage(request, reply, async () => ({ missing: !STAFF_PAGES.test(path) }));
  });
}

/** Fastify lets only the last part of a path be optional, so each length gets a route. */
function spellingsOf(pattern: string): string[] {
  if (!pattern.endsWith('?')) return [pattern];
  return [pattern.replaceAll('?', ''), ...spellingsOf(pattern.slice(0, pattern.lastIndexOf('/')))];
}
