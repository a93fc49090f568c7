import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Language } from '../../contract/languages.ts';
import { languageOf } from '../http/error-exit.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import {
  type PageNeeds,
  posterNeeds,
  type SchemeAddress,
  schemeNeeds,
  shellNeeds,
} from './page-needs.ts';
import { renderPage } from './render-page.ts';
import { readWebBuild } from './web-build.ts';

/** Serves the browser app: its files, and its one page at every address that is not a call. */
export async function pageRoutes(app: FastifyInstance, shop: Shop, folder: string): Promise<void> {
  const build = await readWebBuild(folder);

  async function sendPage(
    request: FastifyRequest,
    reply: FastifyReply,
    screenNeeds: (lang: Language) => Promise<PageNeeds> = async () => ({}),
  ): Promise<FastifyReply> {
    const { languages } = (await shop.catalog()).shop;
    const lang = languages.find((offered) => offered === languageOf(request)) ?? languages[0];
    const needs = await Promise.all([shellNeeds(shop, lang), screenNeeds(lang)]);
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(renderPage(build, lang, needs));
  }

  // Vite names these files by their content.
  await app.register(fastifyStatic, {
    root: join(folder, 'assets'),
    prefix: '/assets/',
    index: false,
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

  app.get('/', (request, reply) => sendPage(request, reply, (lang) => posterNeeds(shop, lang)));
  for (const path of ['/scheme/:hash', '/scheme/:hash/:date', '/scheme/:hash/:date/:time']) {
    app.get<{ Params: SchemeAddress }>(path, (request, reply) =>
      sendPage(request, reply, (lang) => schemeNeeds(shop, lang, request.params)),
    );
  }
  app.get('/*', (request, reply) => {
    if (/^\/api([/?]|$)/.test(request.url)) throw new Refusal('not-found');
    return sendPage(request, reply);
  });
}
