import { lab } from 'd3-color';
import { describe, expect, it } from 'vitest';
import { darkBackdrop } from '../../../scheme-engine/view/dark-backdrop.ts';

const svg = (body) => `<svg viewBox="0 0 1 1">${body}</svg>`;
const lightnessesIn = (markup) =>
  markup.match(/rgba?\(.*?\)/g).map((css) => Math.round(lab(css).l));

describe('a backdrop in the dark', () => {
  it('turns paper dark and ink light, however they are spelled, and the default ink too', () => {
    const dark = darkBackdrop(svg('<path fill="#FFF" style="stroke: black;color:rgb(0,0,0)"/>'));
    expect(lightnessesIn(dark)).toEqual([88, 88, 7, 88, 88]);
  });

  it('leaves alone what is no colour', () => {
    const body =
      '<path id="fff" fill="none" stroke="url(#abc)" color="transparent"/><text>red</text>';
    expect(darkBackdrop(svg(body))).toContain(body);
  });
});
