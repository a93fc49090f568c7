import { MAX_BACKDROP_SHAPES, MAX_DEPTH } from '../limits.ts';
import { DEFINITIONS, referenceIn } from './allow-list.ts';
import { tooDeep, tooMany } from './clones.ts';
import { safeChildElements, type SafeElement } from './sanitise.ts';

/**
 * The elements that others refer to. A few lines of references to references can ask a buyer's
 * browser for billions of shapes, so what they unfold to is counted and held to a limit.
 */
export function referencedElements(root: SafeElement): ReadonlySet<SafeElement> {
  const byId = new Map<string, SafeElement>();
  const register = (element: SafeElement): void => {
    const id = element.attributes.get('id');
    if (id !== undefined && !byId.has(id)) byId.set(id, element);
    safeChildElements(element).forEach(register);
  };
  register(root);

  const referenced = new Set<SafeElement>();
  const sizes = new Map<SafeElement, number>();
  function unfoldedSize(element: SafeElement, depth: number): number {
    const known = sizes.get(element);
    if (known !== undefined) return known;
    if (depth > MAX_DEPTH) throw tooDeep(element.source);
    let size = 1;
    for (const child of safeChildElements(element)) {
      if (!isDefinition(child, element)) size += unfoldedSize(child, depth + 1);
    }
    for (const [name, value] of element.attributes) {
      const id = referenceIn(name, value);
      const target = id === undefined ? undefined : byId.get(id);
      if (!target) continue;
      referenced.add(target);
      size += unfoldedSize(target, depth + 1);
    }
    if (size > MAX_BACKDROP_SHAPES) throw tooMany(element.source, MAX_BACKDROP_SHAPES);
    sizes.set(element, size);
    return size;
  }
  unfoldedSize(root, 0);
  return referenced;
}

/** Whether an element shows only if something refers to it. */
export const isDefinition = (element: SafeElement, parent: SafeElement): boolean =>
  parent.name === 'defs' || (DEFINITIONS.has(element.name) && parent.name === 'g');
