const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Drawn where they stand. */
export const GRAPHICS = words(`
  g path rect circle ellipse line polyline polygon text tspan textPath use image`);

/** Drawn only where something refers to them. */
export const DEFINITIONS = words(`
  defs symbol clipPath mask marker pattern linearGradient radialGradient stop filter feBlend
  feColorMatrix feComposite feDropShadow feFlood feGaussianBlur feMerge feMergeNode feMorphology
  feOffset`);

/** They draw nothing themselves, so leaving them out is not worth a word to staff. */
export const METADATA = words('desc metadata style');

export const ATTRIBUTES = words(`
  id href d points x y x1 y1 x2 y2 cx cy r rx ry fx fy dx dy width height rotate offset
  viewBox preserveAspectRatio textLength lengthAdjust startOffset xml:space spreadMethod
  gradientUnits gradientTransform patternUnits patternContentUnits patternTransform clipPathUnits
  maskUnits maskContentUnits markerUnits markerWidth markerHeight refX refY orient filterUnits
  primitiveUnits in in2 result stdDeviation mode type values operator radius k1 k2 k3 k4`);

export const INHERITED_PROPERTIES = words(`
  color visibility fill fill-opacity fill-rule clip-rule paint-order stroke stroke-width
  stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset
  marker-start marker-mid marker-end font-family font-size font-style font-weight font-stretch
  font-variant letter-spacing word-spacing text-anchor writing-mode direction dominant-baseline`);

export const OWN_PROPERTIES = words(`
  opacity overflow clip-path mask stop-color stop-opacity text-decoration baseline-shift filter
  flood-color flood-opacity color-interpolation-filters`);

const LOCAL_URL = /^url\(\s*(["']?)#([^\s"'()\\]+)\1\s*\)[\s\w#]*$/;
const EMBEDDED_BITMAP = /^data:image\/(?:png|jpe?g|gif|webp);base64,[\w\s+/=]*$/;
const COLOUR_FUNCTION = /^(?:rgb|hsl)a?\([\d\s.,%/deg-]*\)$/i;
const TRANSFORM_LIST = /^(?:gradient|pattern)Transform$/;

/** The id of the element that a value points at, if it does. */
export function referenceIn(name: string, value: string): string | undefined {
  if (name === 'href') return value.startsWith('#') ? value.slice(1) : undefined;
  return LOCAL_URL.exec(value)?.[2];
}

/** Whether a value stays inside the drawing. CSS can reach out only through a function. */
export function isSelfContained(element: string, name: string, value: string): boolean {
  if (name === 'href') {
    return element === 'image' ? EMBEDDED_BITMAP.test(value) : value.startsWith('#');
  }
  if (!value.includes('(')) return true;
  if (TRANSFORM_LIST.test(name)) return !/url|\\/i.test(value);
  return LOCAL_URL.test(value) || COLOUR_FUNCTION.test(value);
}
