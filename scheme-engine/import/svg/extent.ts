import {
  type Box,
  boxCentre,
  boxContains,
  boxesOverlap,
  boxHeight,
  boxOfPoints,
  boxWidth,
  growBox,
  joinBoxes,
  sharedBox,
} from '../../model/index.ts';
import { DEFINITIONS } from './allow-list.ts';
import { captionsOf } from './captions.ts';
import { numbersIn } from './numbers.ts';
import { penWidthOf, ringsOf } from './outline.ts';
import { safeChildElements, type SafeElement } from './sanitise.ts';
import { lengthOf } from './style.ts';
import type { SvgElement } from './tree.ts';

/** Of a caption's size, which is only an estimate. */
const TEXT_MARGIN = 0.12;

/**
 * A box that holds all that shows of a drawing: what is on the page, without the blank margins.
 * A saved web page may have no page size, or a wrong one; then what is near the `places` counts.
 */
export function extentOf(root: SafeElement, places: Box | undefined): Box | undefined {
  const stated = pageOf(root.source);
  const isSound = !places || (stated && boxContains(stated, boxOfPoints([boxCentre(places)])));
  const page = isSound ? stated : growBox(places, boxWidth(places) + boxHeight(places));
  let extent: Box | undefined;
  const visit = (element: SafeElement): void => {
    if (DEFINITIONS.has(element.name)) return;
    for (const box of boxesOf(element.source)) {
      const shown = page && boxesOverlap(box, page) ? sharedBox(box, page) : page ? undefined : box;
      if (shown && isFiniteBox(shown)) extent = joinBoxes(extent ?? shown, shown);
    }
    safeChildElements(element).forEach(visit);
  };
  visit(root);
  return extent;
}

function pageOf({ attributes }: SvgElement): Box | undefined {
  const size = [0, 0, lengthOf(attributes.width), lengthOf(attributes.height)];
  const [minX, minY, width, height] = attributes.viewBox ? numbersIn(attributes.viewBox) : size;
  const page = { minX, minY, maxX: minX + width, maxY: minY + height };
  return isFiniteBox(page) ? page : undefined;
}

function isFiniteBox(box: Box): boolean {
  return [boxWidth(box), boxHeight(box)].every((side) => side > 0 && side < Infinity);
}

function boxesOf(element: SvgElement): Box[] {
  if (element.name === 'text') {
    return captionsOf(element).map(({ box }) => {
      const [across, down] = [boxWidth(box), boxHeight(box)].map((side) => TEXT_MARGIN * side);
      return {
        minX: box.minX - across,
        minY: box.minY - down,
        maxX: box.maxX + across,
        maxY: box.maxY + down,
      };
    });
  }
  const points = ringsOf(element).flat();
  if (points.length === 0) return [];
  return [growBox(boxOfPoints(points), penWidthOf(element))];
}
