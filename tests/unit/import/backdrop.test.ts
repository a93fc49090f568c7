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
    ['<style>@import "theme.css";</style>', ''],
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
    expect(problems).toEqual([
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
      `${gradient}<rect id="wall" fill="url(#fade)"/><use href="#wall"/>${bitmap}`,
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

  it('keeps the properties of what is cloned, which inherits from elsewhere', () => {
    const content = '<path id="a" stroke="none"/><use href="#a" stroke="red"/>';
    expect(backdropOf(content).markup).toBe(content);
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
    expect(refusalOf(around(`<rect id="g0"/>${levels.join('')}`))).toMatch(/^too-large .*shapes/);
    expect(refusalOf(around('<g id="a"><use href="#a"/></g>'))).toMatch(/^too-deep .*circle/);
  });
});
