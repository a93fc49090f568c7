import { describe, expect, it } from 'vitest';
import { readMapping } from '../../../scheme-engine/import/index.ts';
import { labelsOf, pickPlace } from '../../../scheme-engine/model/index.ts';
import { block, bytesOf, codesOf, disc, importText, type Spot, svg } from './plans.ts';

const letter = (row: number) => 'ABCDEF'[row - 1];
const titled = (at: Spot, title: string) =>
  disc(at).replace('/>', `><title>${title}</title></circle>`);

/** Two sectors whose rows and numbers repeat. Seats are numbered from the right, as no guess would. */
function hallOf(
  draw: (at: Spot, sector: string) => string,
  wrap = (_sector: string, seats: string) => seats,
) {
  const sector = (name: string, top: number) =>
    wrap(
      name,
      block(5, 9, (at) => draw({ ...at, y: at.y + top, seat: 10 - at.seat }, name)),
    );
  return svg(sector('Stalls', 0) + sector('Circle', 300));
}

/** Of the third seat from the left in the second row of the circle. */
const labelIn = ({ hall }) =>
  Object.values(labelsOf(hall, pickPlace(hall, { x: 160, y: 452 }, 0))).join('|');

describe('the first proposal', () => {
  it.each<[string, (at: Spot, sector: string) => string, string]>([
    [
      'named attributes',
      (at, s) =>
        disc(
          at,
          `data-section="${s}" data-row="${at.row}" data-seat-id="${90_000 + at.x + 1_000 * at.y}" data-number="${at.seat}"`,
        ),
      'Circle|2|7',
    ],
    [
      'attributes with meaningless names',
      (at, s) => disc(at, `k="${at.seat}" m="${s}" q="${at.row}"`),
      'Circle|2|7',
    ],
    [
      'attributes in a namespace',
      (at, s) => disc(at, `t:sect="${s}" t:row="${at.row}" t:seat="${at.seat}"`),
      'Circle|2|7',
    ],
    [
      'squares whose ids say sector',
      (at, s) =>
        `<rect x="${at.x - 7}" y="${at.y - 7}" width="14" height="14" id="sector${s}_${at.row}_${at.seat}"/>`,
      'sectorCircle|2|7',
    ],
    [
      'seats that are each drawn twice',
      (at, s) =>
        disc(at, `id="${s}-${at.row}-${at.seat}"`) +
        disc(at, `id="edge-${s}-${at.row}-${at.seat}"`),
      'Circle|2|7',
    ],
    [
      'an id run into a word',
      (at, s) => disc(at, `id="${s}${letter(at.row)}${at.seat}"`),
      'Circle|B|7',
    ],
    [
      'an id that ends in its row',
      (at, s) => disc(at, `id="${s}-${at.seat}${letter(at.row)}"`),
      'Circle|B|7',
    ],
    [
      'an id whose hundreds are the row',
      (at, s) => disc(at, `id="${s}-${at.row}0${at.seat}"`),
      'Circle|2|7',
    ],
    [
      'an id with a sector of several words',
      (at, s) => disc(at, `id="${s === 'Circle' ? 'Upper_Circle_Left' : s}_${at.row}_${at.seat}"`),
      'Upper_Circle_Left|2|7',
    ],
    [
      'a link',
      (at, s) => `<a href="/buy?block=${s}&amp;row=${at.row}&amp;seat=${at.seat}">${disc(at)}</a>`,
      'Circle|2|7',
    ],
    [
      'a tooltip in HTML',
      (at, s) =>
        disc(at, `data-tip="&lt;b>${s}&lt;/b> Row &lt;i>${at.row}&lt;/i> Seat ${at.seat}"`),
      'Circle|2|7',
    ],
    [
      'the text beside a shape in its group',
      (at, s) => `<g>${disc(at)}<text data-place="${s}/${at.row}/${at.seat}"/></g>`,
      'Circle|2|7',
    ],
    ['an id in pieces', (at, s) => disc(at, `id="${s}_${letter(at.row)}${at.seat}"`), 'Circle|B|7'],
    ['an id with initials', (at, s) => disc(at, `id="${s}-r${at.row}s${at.seat}"`), 'Circle|2|7'],
    [
      'an id with the seat first',
      (at, s) => disc(at, `id="${at.seat}.${at.row}.${s}"`),
      'Circle|2|7',
    ],
    [
      'an escaped id with a copy suffix',
      (at, s) => disc(at, `id="${s}_x5F_${at.row}_x5F_${at.seat}${at.row > 1 ? '_3_' : ''}"`),
      'Circle|2|7',
    ],
    [
      'a phrase',
      (at, s) => titled(at, `Upper ${s}, Row ${letter(at.row)}, Seat ${at.seat} - £20`),
      'Upper Circle|B|7',
    ],
    [
      'a phrase with the numbers first',
      (at, s) => titled(at, `${s} ${at.row} ряд ${at.seat} место`),
      'Circle|2|7',
    ],
    ['a Chinese phrase', (at, s) => titled(at, `${s}${at.row}排${at.seat}座`), 'Circle|2|7'],
    [
      'JSON',
      (at, s) =>
        disc(at, `data-info='${JSON.stringify({ area: s, fila: at.row, asiento: at.seat })}'`),
      'Circle|2|7',
    ],
    [
      'a handler',
      (at, s) => disc(at, `onclick="pick('${s}', ${at.row}, ${at.seat})"`),
      'Circle|2|7',
    ],
    ['a wrapper', (at, s) => `<a id="${s}-${at.row}-${at.seat}">${disc(at)}</a>`, 'Circle|2|7'],
    [
      'two conventions',
      (at, s) =>
        disc(
          at,
          at.seat === 7
            ? `sector="${s}" row="${at.row}" place="7"`
            : `data-tip="${s}, row ${at.row}, seat ${at.seat}"`,
        ),
      'Circle|2|7',
    ],
  ])('reads %s', (_, draw, label) => {
    const result = importText(hallOf(draw));
    expect([result.labels, labelIn(result), ...codesOf(result)]).toEqual([
      'proposed',
      label,
      'labels-proposed',
    ]);
  });

  it('reads printed numbers, the text beside a row and the name of a group', () => {
    const text = (x: number, y: number, content) =>
      `<text x="${x}" y="${y + 3}" font-size="9" text-anchor="middle">${content}</text>`;
    const draw = (at: Spot) =>
      disc(at) +
      text(at.x, at.y, at.seat) +
      (at.seat === 1 ? text(at.x + 28, at.y, letter(at.row)) : '');
    const result = importText(
      hallOf(draw, (sector, seats) => `<g id="${sector}"><g id="g17">${seats}</g></g>`),
    );
    expect([result.labels, labelIn(result)]).toEqual(['proposed', 'Circle|B|7']);
  });

  it.each<[string, (at: Spot) => string]>([
    ['nothing', (at) => disc(at)],
    ['ids that a program made up', (at) => disc(at, `id="circle${at.x / 20 + at.y * 20}"`)],
    [
      'the keys of a database',
      (at) => disc(at, `data-seat-id="${500_000 + at.x / 20 + at.y * 20}"`),
    ],
  ])('is a guess from %s', (_, draw) => {
    const result = importText(hallOf(draw));
    expect([result.labels, labelIn(result)]).toEqual(['guessed', '2|2|3']);
  });

  it('counts guessed rows from the stage', () => {
    const stage =
      '<rect x="100" y="620" width="200" height="60"/><text x="170" y="655">STAGE</text>';
    expect(labelIn(importText(hallOf((at) => disc(at)).replace('</svg>', `${stage}</svg>`)))).toBe(
      '1|4|7',
    );
  });
});

describe('a mapping', () => {
  const file = hallOf((at, s) =>
    disc(at, `id="${s}-${at.row}-${at.seat}" data-row="${letter(at.row)}"`),
  );
  const { proposals } = importText(file);
  const saved = (mapping) => readMapping(bytesOf(JSON.stringify(mapping)));

  it('is what each proposal is, competing ones and plain geometry included', () => {
    const labels = proposals.map(({ mapping }) => labelIn(importText(file, saved(mapping))));
    expect(labels.slice(0, 2)).toEqual(['Circle|B|7', 'Circle|2|7']);
    expect(labels).toContain('2|2|3');
  });

  it('unblocks confirmed labels, but never repeated ones', () => {
    const mapping = saved({ ...proposals[0].mapping, confirmed: true });
    expect(importText(file, mapping).problems).toEqual([]);
    expect(importText(file.replace('Circle-2-7', 'Circle-2-6'), mapping).problems).toMatchObject([
      { code: 'repeated-labels', blocks: true, count: 1 },
    ]);
  });

  it('applies its edits', () => {
    const edits = [{ do: 'set-sector', where: [{ sector: 'Circle' }], name: 'Balcony' }];
    expect(labelIn(importText(file, saved({ version: 1, edits })))).toBe('Balcony|B|7');
  });

  it('says which of its edits find nothing', () => {
    const edits = [{ do: 'remove', where: [{ sector: 'Gallery' }] }];
    expect(importText(file, saved({ version: 1, confirmed: true, edits })).problems).toMatchObject([
      { code: 'mapping-unused', examples: ['edits[0]'] },
    ]);
  });

  it('is refused with the field that is wrong', () => {
    expect(() => saved({ version: 1, labels: { sector: { from: 'stars' } } })).toThrow(
      /labels\.sector\.from/,
    );
  });
});

describe('names that a drawing program disguised', () => {
  /** Groups for sectors and rows. `idOf` is told how many elements have had the name so far. */
  function drawn(idOf: (name: string, count: number) => string, sectors = ['Stalls', 'Circle']) {
    const counts = new Map<string, number>();
    const named = (name: string) => {
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return idOf(name, counts.get(name));
    };
    const rowOf = (row: number, top: number) =>
      `<g ${named(letter(row))}>${block(1, 9, ({ x, seat }) => disc({ x, y: top + 26 * row }, named(`${10 - seat}`)))}</g>`;
    const sectorOf = (name: string, i: number) =>
      `<g ${named(name)}>${[1, 2, 3, 4, 5].map((row) => rowOf(row, 100 + 300 * i)).join('')}</g>`;
    return importText(svg(sectors.map(sectorOf).join('')));
  }

  it('lose the copy numbers of Figma, and get their letters back', () => {
    const bytewise = (name: string) => [...bytesOf(name)].map((byte) => `&#${byte};`).join('');
    const idOf = (name: string, count: number) =>
      `id="${bytewise(name)}${count > 1 ? `_${count}` : ''}"`;
    expect(labelIn(drawn(idOf, ['Партер', 'Балкон']))).toBe('Балкон|B|7');
  });

  it('lose the copy numbers of Illustrator', () => {
    const idOf = (name: string, count: number) => {
      const id = name.replace(/^\d/, '_$&') + (count > 1 ? `-${count}` : '');
      return id === name ? `id="${id}"` : `id="${id}" data-name="${name}"`;
    };
    expect(labelIn(drawn(idOf))).toBe('Circle|B|7');
  });

  it('are not sought in seats that are numbered after their row', () => {
    const rowOf = (row: number) =>
      `<g id="${letter(row)}">${block(1, 9, ({ x, seat }) => disc({ x, y: 400 + 26 * row }, `id="${letter(row)}_${11 - seat}"`))}</g>`;
    expect(labelIn(importText(svg([1, 2, 3, 4].map(rowOf).join(''))))).toBe('|B|8');
  });

  it('are not the labels that Inkscape gives groups by itself', () => {
    const idOf = (name: string, count: number) =>
      `id="${name}" inkscape:label="#${/\d/.test(name) ? 'path' : 'g'}${100 + count}"`;
    expect(labelIn(drawn(idOf))).toBe('Circle|B|7');
  });
});

it.each(['G', 'g'])('does not take row %s for a name that a program made up', (name) => {
  const rows = name === 'G' ? 'EFGH' : 'efgh';
  const seats = block(4, 9, (at) => disc(at, `id="${rows[at.row - 1]}${at.seat}"`));
  const result = importText(svg(seats));
  expect(result.hall.rows.label.join('')).toBe(rows);
  expect(codesOf(result)).toEqual(['labels-proposed']);
});

it('finds no fault with a seat that shows its row as well as its number', () => {
  const printed = (at: Spot) =>
    `${disc(at)}<text x="${at.x - 5}" y="${at.y + 3}" font-size="9">${letter(at.row)}${at.seat}</text>`;
  expect(codesOf(importText(svg(block(4, 9, printed))))).toEqual(['labels-proposed']);
});
