import { color, lab } from 'd3-color';

const COLOUR_VALUE =
  /([\s;"'{](?:fill|stroke|color|stop-color|flood-color)\s*(?::\s*|=\s*["']))(#\w+|rgba?\([^)]*\)|[a-z]+)/gi;

/** The lightness, of 100, that white and black turn into. */
const LIGHTNESS = { ofWhite: 7, ofBlack: 88 };

/**
 * Plans are drawn for white paper. This flips the lightness of every colour and keeps its hue,
 * once, where a CSS filter would cost time on every frame.
 */
export function darkBackdrop(svg: string): string {
  const flipped = new Map<string, string>();
  return svg
    .replaceAll(COLOUR_VALUE, (_, property: string, value: string) => {
      if (!flipped.has(value)) flipped.set(value, flip(value));
      return `${property}${flipped.get(value)}`;
    })
    .replace('<svg ', `<svg fill="${flip('black')}" color="${flip('black')}" `);
}

function flip(value: string): string {
  const parsed = color(value);
  if (!parsed || parsed.opacity === 0) return value;
  const { l, a, b, opacity } = lab(parsed);
  const lightness = LIGHTNESS.ofBlack - ((LIGHTNESS.ofBlack - LIGHTNESS.ofWhite) * l) / 100;
  return lab(lightness, 0.7 * a, 0.7 * b, opacity).formatRgb();
}
