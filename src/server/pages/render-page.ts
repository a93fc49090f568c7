import escapeHtml from 'escape-html';
import { addressOf, type AnswerOf, EMBEDDED_ANSWERS_ID } from '../../contract/call.ts';
import { type Language, LOCALE_OF } from '../../contract/languages.ts';
import { setupCall } from '../../contract/setup.ts';
import type { PageNeeds } from './page-needs.ts';
import type { WebBuild } from './web-build.ts';

export function renderPage(
  build: WebBuild,
  lang: Language,
  setup: AnswerOf<typeof setupCall>,
  { answers, fetches = [], source, title }: PageNeeds,
): string {
  const texts = `../../locales/${lang}.json?shop`;
  const { scripts, styles } = build.filesFor(source ? [texts, source] : [texts]);
  const embedded = { [addressOf(setupCall, { lang })]: setup, ...answers };
  // Without a "<", no text can close the element or open a comment.
  const json = JSON.stringify(embedded).replaceAll('<', '\\u003c');

  const head = [
    `<title>${escapeHtml([title, setup.app.name].filter(Boolean).join(' · '))}</title>`,
    ...setup.db.meta.map(
      ({ name, content }) => `<meta name="${escapeHtml(name)}" content="${escapeHtml(content)}">`,
    ),
    ...scripts.map((address) => link('rel="modulepreload"', address)),
    ...styles.map((address) => link('rel="preload" as="style"', address)),
    ...fetches.map((address) => link('rel="preload" as="fetch"', address)),
    `<script type="application/json" id="${EMBEDDED_ANSWERS_ID}">${json}</script>`,
  ].join('\n');

  const languages = setup.db.languages.join(' ');
  // A function, because "$" has a meaning in a replacement string.
  return build.html
    .replace(/<html[^>]*>/, `<html lang="${LOCALE_OF[lang]}" data-languages="${languages}">`)
    .replace('</head>', () => `${head}\n</head>`);
}

const link = (kind: string, address: string): string =>
  `<link ${kind} crossorigin href="${escapeHtml(address)}">`;
