import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { drawing, importText, refusalOf, row, seat } from './plans.ts';

const around = (content) => drawing(row('1', seat(1, 10)) + content);

function backdropOf(content) {
  const { hall, problems } = importText(around(content));
  new SaxesParser({ xmlns: true }).write(hall.backdrop).close();
  return { markup: hall.backdrop.replace(/^<svg[^>]*>|<\/svg>$/g, ''), problems };
}

describe('the backdrop', () => {
  it.each([
    ['<script>run()</script>', ''],
    ['<style>rect { fill: url(other.svg#a) }</style><rect/>', '<rect/>'],
    ['<filter id="f"><feImage href="photo.png"/></filter>', ''],
    ['<foreignObject><p>Hello</p></foreignObject>', ''],
    ['<rect onclick="run()"/>', '<rect/>'],
    ['<rect><set attributeName="onclick" to="run()"/></rect>', '<rect/>'],
    ['<image xlink:href="photo.png"/>', ''],
    ['<image href="data:image/svg+xml;base64,AAAA"/>', ''],
    ['<use href="other.svg#a"/>', ''],
    ['<rect fill="url(other.svg#a)"/>', '<rect/>'],
    ['<rect style="mask:\\75rl(mask.png)"/>', '<rect/>'],
    ['<rect style="mask:url(#a),url(mask.png)"/>', '<rect/>'],
    [`<rect style="mask:image-set('mask.png' 1x)"/>`, '<rect/>'],
  ])('loses and reports %s', (content, kept) => {
    const { markup, problems } = backdropOf(content);
    expect(markup).toBe(kept);
    expect(problems).toMatchObject([
      { code: 'backdrop-trimmed', message: expect.stringContaining('line 1') },
    ]);
  });

  it('keeps what a link holds, but not the link', () => {
    expect(backdropOf('<a href="javascript:run()"><rect/></a>').markup).toBe('<rect/>');
  });

  it('keeps text as text', () => {
    const { markup } = backdropOf(`<text font-family='">&lt;b'><![CDATA[</text><b>]]></text>`);
    expect(markup).toBe(
      '<text font-family="&#34;&#62;&#60;b,sans-serif">&#60;/text&#62;&#60;b&#62;</text>',
    );
  });

  it('keeps gradients, clones and embedded bitmaps, and only the ids they need', () => {
    const gradient = '<defs><linearGradient id="fade"><stop offset="0"/></linearGradient></defs>';
    const bitmap = '<image href="data:image/png;base64,AAAA"/>';
    const { markup, problems } = backdropOf(
      `${gradient}<rect id="wall" fill="url(#fade)"/><use id="copy" xlink:href="#wall"/>${bitmap}`,
    );
    expect(markup).toBe(
      `${gradient}<rect fill="url(#fade)"/><g transform="matrix(1 0 0 1 0 0)"><rect fill="url(#fade)"/></g>${bitmap}`,
    );
    expect(problems).toEqual([]);
  });

  it('leaves out properties that change nothing', () => {
    const { markup } = backdropOf(
      '<g stroke="red" font-size="2em"><path style="stroke:red;font-size:2em"/><path stroke="red" style="stroke:none"/></g>',
    );
    expect(markup).toBe(
      '<g stroke="red" font-size="2em"><path font-size="2em"/><path stroke="none"/></g>',
    );
  });

  it('lets a clone inherit from where it is used', () => {
    const { markup } = backdropOf(
      '<defs><path id="a" stroke="none"/></defs><use href="#a" x="5" stroke="red"/>',
    );
    expect(markup).toBe(
      '<g stroke="red" transform="matrix(1 0 0 1 5 0)"><path stroke="none"/></g>',
    );
  });

  it('turns style sheets into attributes, by the rules of the cascade', () => {
    const sheet = `@import "theme.css"; #a { fill: red } g .b, line { fill: blue; stroke: green !important }
      rect.b { stroke: black } rect:hover { opacity: 0 } @media print { rect { opacity: 0 } }`;
    const { markup } = backdropOf(
      `<style>${sheet}</style><g><rect id="a" class="c b" fill="grey"/></g>`,
    );
    expect(markup).toBe('<rect fill="red" stroke="green"/>');
  });

  it('keeps filters and nested drawings, and drops definitions that nothing uses', () => {
    const filter = '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter>';
    const { markup } = backdropOf(
      `${filter}<linearGradient id="spare"/><svg x="10" width="20" height="20" viewBox="0 0 10 10"><rect filter="url(#f)"/></svg>`,
    );
    expect(markup).toBe(
      `${filter}<g transform="matrix(2 0 0 2 10 0)"><rect filter="url(#f)"/></g>`,
    );
  });

  it('does not stretch the hall to what is parked off the page', () => {
    const { hall } = importText(
      around('<path d="M50 50h20v20"/><rect x="900" width="50" height="50"/>'),
    );
    expect(hall.bounds).toMatchObject({ maxX: 71, maxY: 71 });
  });

  it('refuses clones that unfold without bound', () => {
    const levels = Array.from(
      { length: 30 },
      (_, i) => `<g id="g${i + 1}"><use href="#g${i}"/><use href="#g${i}"/></g>`,
    );
    expect(refusalOf(around(`<rect id="g0"/>${levels.join('')}`))).toMatch(/^too-complex .*shapes/);
    expect(refusalOf(around('<g id="a"><use href="#a"/></g>'))).toMatch(/^too-deep .*circle/);
  });
});
