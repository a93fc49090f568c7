import { color } from 'd3-color';
import { rememberLast } from '../../model/remember-last.ts';
import { referenceIn } from '../svg/allow-list.ts';
import { areStyledAlike, fillOf, ownProperty } from '../svg/style.ts';
import { childElements, elementsById, hrefOf, type SvgElement } from '../svg/tree.ts';
import type { Key } from './look-alikes.ts';

export const ONLY_ZONE = 'A';

/** Names a shape's colour by the legend's caption for it, or else by its hex code. */
export function colourNamer(root: SvgElement, keys: readonly Key[]): (shape: SvgElement) => string {
  let byId: Map<string, SvgElement> | undefined;
  const target = (id: string | undefined): SvgElement | undefined =>
    id === undefined ? undefined : (byId ??= elementsById(root)).get(id);

  /** Programs give every seat its own copy of a gradient, so the first colour stands for it. */
  function hexOf(fill: string): string {
    const gradient = target(referenceIn('fill', fill));
    const stops = gradient && (target(referenceIn('href', hrefOf(gradient))) ?? gradient);
    const [stop] = stops ? childElements(stops) : [];
    return color(stop ? (ownProperty(stop, 'stop-color') ?? '') : fill)?.formatHex() ?? ONLY_ZONE;
  }

  const captions = new Map(
    keys.map(({ swatch, caption }) => [hexOf(fillOf(swatch.element)), caption?.text]),
  );
  const names = new Map<string, string>();
  const nameOf = rememberLast((fill: string) => {
    const known = names.get(fill) ?? captions.get(hexOf(fill)) ?? hexOf(fill);
    names.set(fill, known);
    return known;
  });
  let last: SvgElement | undefined;
  let name = '';
  return (shape) => {
    if (!last || !areStyledAlike(shape, last)) name = nameOf(fillOf((last = shape)));
    return name;
  };
}
