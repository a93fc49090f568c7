import escapeHtml from 'escape-html';
import { EMBEDDED_ANSWERS_ID } from '../../contract/call.ts';
import { type Language, LOCALE_OF } from '../../contract/languages.ts';
import type { PageNeeds } from './page-needs.ts';
import type { WebBuild } from './web-build.ts';

export function renderPage(build: WebBuild, lang: Language, needs: readonly PageNeeds[]): string {
  const { scripts, styles } = build.filesFor(needs.flatMap(({ sources }) => sources ?? []));
  const fetches = needs.flatMap((need) => need.fetches ?? []);
  const answers = Object.assign({}, ...needs.map((need) => need.answers));
  // Without a "<", no text can close the element or open a comment.
  const json = JSON.stringify(answers).replaceAll('<', '\\u003c');

  const head = [
    ...scripts.map((address) => link('rel="modulepreload"', address)),
    ...styles.map((address) => link('rel="preload" as="style"', address)),
    ...fetches.map((address) => link('rel="preload" as="fetch"', address)),
    `<script type="application/json" id="${EMBEDDED_ANSWERS_ID}">${json}</script>`,
  ].join('\n');

  // A function, because "$" has a meaning in a replacement string.
  return build.html
    .replace(/<html[^>]*>/, `<html lang="${LOCALE_OF[lang]}">`)
    .replace('</head>', () => `${head}\n</head>`);
}

const link = (kind: string, address: string): string =>
  `<link ${kind} crossorigin href="${escapeHtml(address)}">`;
