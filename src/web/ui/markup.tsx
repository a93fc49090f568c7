import { createElement, type ReactNode } from 'react';
import styles from './markup.module.css';

/** What each allowed tag becomes. Any other leaves only its text. */
const TAGS = new Map([
  ...['p', 'ul', 'ol', 'li', 'b', 'strong', 'i', 'em', 'u', 'br'].map((tag) => [tag, tag] as const),
  ['div', 'p'],
]);
/** Shown as bold paragraphs: a venue's text cannot know the levels of the page around it. */
const HEADINGS = 'h1, h2, h3, h4';
const BLOCKS = `p, li, br, div, ${HEADINGS}`;
const WITHOUT_TEXT = 'script, style, template, noscript, iframe, object, svg, math';
const SAFE_LINK = /^(https?:\/\/|mailto:|tel:|\/(?![/\\\s]))/i;

const hasMarkup = (text: string): boolean => /[<&]/.test(text);

/** A parsed document runs nothing and loads nothing. None of its nodes is put in the page. */
function parse(text: string): HTMLElement {
  const { body } = new DOMParser().parseFromString(`<body>${text}`, 'text/html');
  for (const element of body.querySelectorAll(WITHOUT_TEXT)) element.remove();
  return body;
}

function rebuild(node: Node): ReactNode {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : null;
  const children = Array.from(node.childNodes, rebuild);
  if (node.matches(HEADINGS)) return createElement('p', { className: styles.heading }, ...children);
  const href = node.localName === 'a' && node.getAttribute('href');
  if (href && SAFE_LINK.test(href)) {
    return createElement('a', { href, target: '_blank', rel: 'noreferrer' }, ...children);
  }
  return createElement(TAGS.get(node.localName) ?? 'span', null, ...children);
}

/** A venue's text: paragraphs, lists, emphasis and links. Without tags, its line breaks are kept. */
export function Markup({ text }: { text: string }): ReactNode {
  const body = hasMarkup(text) ? parse(text) : undefined;
  return createElement(
    'div',
    { className: body?.querySelector(BLOCKS) ? styles.blocks : styles.lines },
    ...(body ? Array.from(body.childNodes, rebuild) : [text]),
  );
}

export function plainTextOf(text: string): string {
  if (!hasMarkup(text)) return text;
  const body = parse(text);
  for (const block of body.querySelectorAll(BLOCKS)) block.before(' ');
  return body.textContent.replaceAll(/\s+/g, ' ').trim();
}
