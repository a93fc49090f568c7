import { CONTAINERS, type SvgElement } from '../svg/tree.ts';

const UTF8_AS_LATIN1 = /^[\t -~]*(?:[\xc2-\xf4][\x80-\xbf]+[\t -~]*)+$/;

/**
 * An id must be unique and plain, so drawing programs disguise the name that was typed. This puts
 * the name back as the id of everything that is drawn.
 */
export function restoreNames(root: SvgElement): void {
  const named = drawnWithIds(root, []);
  const originals = originalsAmong(named);
  for (const element of named) {
    const id = idOf(element);
    const name = keptName(element) ?? decoded(originals.get(element) ?? id);
    if (name !== id) element.attributes = { ...element.attributes, id: name };
  }
}

function drawnWithIds(element: SvgElement, found: SvgElement[]): SvgElement[] {
  if (element.attributes.id !== undefined) found.push(element);
  if (element.children.length === 0 || !CONTAINERS.has(element.name)) return found;
  for (const child of element.children) if (typeof child !== 'string') drawnWithIds(child, found);
  return found;
}

const idOf = ({ attributes }: SvgElement): string => attributes.id ?? '';

/** Affinity and Illustrator keep the name beside the id, but only where the two differ. */
function keptName(element: SvgElement): string | undefined {
  const { 'serif:id': kept, 'data-name': name } = element.attributes;
  if (kept !== undefined || name === undefined) return kept;
  // A web page may use `data-name` for something else.
  const made = plain(name).replace(/^\d/, '_$&');
  const id = idOf(element);
  return [id, id.replace(/-\d+$/, '')].map(plain).includes(made) ? name : undefined;
}

const plain = (text: string): string => text.replace(/[^\p{L}\d]/gu, '_');

/** Figma calls copies of `A` `A_2`, `A_3` and so on. Seats numbered that way would have an `A_1`. */
function originalsAmong(named: readonly SvgElement[]): Map<SvgElement, string> {
  const originals = new Map<SvgElement, string>();
  const stemOf = (element: SvgElement): string =>
    idOf(element).slice(0, idOf(element).lastIndexOf('_'));
  const endingIn = (suffix: string): Set<string> =>
    new Set(named.filter((element) => idOf(element).endsWith(suffix)).map(stemOf));
  const stems = endingIn('_2');
  if (stems.size > 0) for (const stem of endingIn('_1')) stems.delete(stem);
  if (stems.size === 0) return originals;

  const byId = new Map(named.map((element) => [idOf(element), element]));
  for (const stem of stems) {
    const first = byId.get(stem);
    if (!first || byId.get(`${stem}_2`)?.parent === first) continue;
    for (let number = 2, copy; (copy = byId.get(`${stem}_${number}`)); number++)
      originals.set(copy, stem);
  }
  return originals;
}

/** Figma writes each byte of a name outside ASCII as a character of its own. */
function decoded(id: string): string {
  if (!UTF8_AS_LATIN1.test(id)) return id;
  const text = new TextDecoder().decode(Uint8Array.from(id, (byte) => byte.charCodeAt(0)));
  return text.includes('\ufffd') ? id : text;
}
