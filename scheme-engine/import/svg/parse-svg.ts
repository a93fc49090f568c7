import { type Problem, problemOf } from '../problem.ts';
import { unfoldClones } from './clones.ts';
import { parseXml } from './parse-xml.ts';
import { applyStyleSheets } from './style-sheet.ts';
import { placeOf, type SvgElement } from './tree.ts';

export interface Svg {
  readonly root: SvgElement;
  readonly problems: readonly Problem[];
}

/** A drawing with its transforms resolved, its style sheets applied and its clones unfolded. */
export function parseSvg(text: string, onProgress?: (share: number) => void): Svg {
  const { root, styleSheets, elementCount, hasClones, badTransforms } = parseXml(text, onProgress);
  if (styleSheets.length > 0) applyStyleSheets(root, styleSheets);
  if (hasClones) unfoldClones(root, elementCount);
  const describe = (element: SvgElement): string => `the transform at ${placeOf(element)}`;
  return { root, problems: problemOf('unsupported', badTransforms, describe) };
}
