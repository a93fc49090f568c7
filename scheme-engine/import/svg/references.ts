import { HallError } from '../../model/index.ts';
import { MAX_BACKDROP_SHAPES, MAX_DEPTH } from '../limits.ts';
import { referenceIn } from './allow-list.ts';
import { safeChildElements, type SafeElement } from './sanitise.ts';
import { placeOf } from './tree.ts';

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
    if (depth > MAX_DEPTH) {
      const cause = `References go round in a circle, or more than ${MAX_DEPTH} deep`;
      throw new HallError('too-deep', `${cause} (${placeOf(element.source)}).`);
    }
    let size = 1;
    for (const child of safeChildElements(element)) size += unfoldedSize(child, depth + 1);
    for (const [name, value] of element.attributes) {
      const id = referenceIn(name, value);
      const target = id === undefined ? undefined : byId.get(id);
      if (!target) continue;
      referenced.add(target);
      size += unfoldedSize(target, depth + 1);
    }
    if (size > MAX_BACKDROP_SHAPES) {
      const cause = `The backdrop comes to more than ${MAX_BACKDROP_SHAPES} shapes`;
      throw new HallError('too-large', `${cause} (${placeOf(element.source)}).`);
    }
    sizes.set(element, size);
    return size;
  }
  unfoldedSize(root, 0);
  return referenced;
}
