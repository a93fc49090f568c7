import { describe, expect, it } from 'vitest';
import { openPlan } from '../../../scheme-engine/import/index.ts';
import { ticketLabels } from '../demo-halls/measures.ts';
import {
  block,
  bytesOf,
  codesOf,
  disc,
  fixture,
  importText,
  type Spot,
  svg,
  zonesOf,
} from './plans.ts';

const SCENERY = '<rect width="800" height="800" fill="#fff"/><path d="M100 20h300v50h-300z"/>';
const countIn = (content: string) => importText(svg(SCENERY + content)).hall.seats.count;
const discs = block(5, 8, (at) => disc(at));
/** An outlined 0. */
const digit = (x: number, y: number) => `<path d="M${x} ${y}h4v7h-4zm1 1v5h2v-5z"/>`;

describe('seats', () => {
  it.each<[string, (at: Spot) => string]>([
    ['ellipses', ({ x, y }) => `<ellipse cx="${x}" cy="${y}" rx="8" ry="7"/>`],
    [
      'turned rectangles',
      ({ x, y, seat }) =>
        `<rect width="14" height="12" transform="translate(${x} ${y}) rotate(${9 * seat})"/>`,
    ],
    ['arcs', ({ x, y }) => `<path d="M${x} ${y}a8 8 0 1 0 16 0a8 8 0 1 0-16 0"/>`],
    [
      'polygons',
      ({ x, y }) =>
        `<polygon points="${x},${y} ${x + 14},${y} ${x + 12},${y + 14} ${x + 2},${y + 14}"/>`,
    ],
    [
      'lines of no length with round ends',
      ({ x, y }) =>
        `<path d="M${x} ${y}h0" stroke="red" stroke-width="14" stroke-linecap="round"/>`,
    ],
    ['circles sized by a style', ({ x, y }) => `<circle cx="${x}" cy="${y}" style="r:8px"/>`],
    [
      'circles sized by a missing style sheet',
      ({ x, y, seat }) => `<circle cx="${x}" cy="${y}" data-seat="${seat}"/>`,
    ],
    [
      'icons from another file',
      ({ x, y }) => `<use href="icons.svg#chair" x="${x}" y="${y}" width="16" height="16"/>`,
    ],
    [
      'dots when sold and discs when free',
      ({ x, y, row, seat }) =>
        `<circle class="seat" cx="${x}" cy="${y}" r="${(row + seat) % 4 ? 2.5 : 8}"/>`,
    ],
    ['hollow icons', ({ x, y }) => `<path d="M${x} ${y}h3v11h9v-11h3v14h-15z"/>`],
    ['bitmaps', ({ x, y }) => `<image x="${x}" y="${y}" width="16" height="16" href="chair.png"/>`],
    [
      'chairs with arms',
      ({ x, y }) =>
        `<g transform="translate(${x} ${y})"><rect x="3" width="10" height="11"/><rect y="11" width="16" height="4"/><rect width="3" height="11"/><rect x="13" width="3" height="11"/></g>`,
    ],
    ['a fill and an edge', (at) => disc(at) + disc(at, 'fill="none" stroke="red"')],
    [
      'discs under outlined digits',
      (at) => disc(at) + digit(at.x - 5, at.y - 3) + digit(at.x + 1, at.y - 3),
    ],
    [
      'shapes that CSS moves',
      ({ x, y }) => `<circle r="8" style="transform: translate(${x}px, ${y}px)"/>`,
    ],
    ['hidden shapes', (at) => `<g display="none">${disc(at)}</g>`],
  ])('may be %s, and leave the backdrop', (_, draw) => {
    const { hall } = importText(svg(SCENERY + block(5, 8, draw)));
    expect([hall.seats.count, hall.rows.label.length]).toEqual([40, 5]);
    expect(hall.backdrop.match(/<(?!\/|svg)/g)).toHaveLength(2);
  });

  it('may be merged into one path, or cloned a block at a time', () => {
    expect(countIn(`<path d="${block(5, 8, ({ x, y }) => `M${x} ${y}h14v14h-14z`)}"/>`)).toBe(40);
    expect(
      countIn(`<g id="left">${discs}</g><use href="#left" transform="matrix(-1 0 0 1 700 0)"/>`),
    ).toBe(80);
  });

  it('may come in two sizes', () => {
    expect(
      countIn(
        discs + block(2, 5, ({ x, y }) => `<circle cx="${1.5 * x}" cy="${1.5 * y + 150}" r="12"/>`),
      ),
    ).toBe(50);
  });

  it.each([
    [
      'a legend',
      ['Free', 'Sold', 'Yours']
        .map(
          (word, i) =>
            `${disc({ x: 500, y: 120 + 22 * i })}<text x="515" y="${125 + 22 * i}">${word}</text>`,
        )
        .join(''),
    ],
    ['a group called legend', `<g id="legend">${disc({ x: 280, y: 126 })}</g>`],
    [
      'numbered discs beside the rows',
      block(
        5,
        1,
        ({ y, row }) =>
          `${disc({ x: 90, y }, 'fill="#ccc"')}<text x="87" y="${y + 4}" font-size="10">${row}</text>`,
      ),
    ],
    ['a lone pillar', disc({ x: 700, y: 700 })],
    [
      'steps',
      block(60, 1, ({ row }) => `<rect x="400" y="${100 + 5 * row}" width="30" height="3"/>`),
    ],
    ['a title in outlines', block(1, 60, ({ seat }) => digit(100 + 6 * seat, 400))],
  ])('are not %s', (_, decoy) => {
    expect(countIn(discs + decoy)).toBe(40);
  });

  it('sit round tables, which are not seats', () => {
    const tables = block(2, 3, ({ row, seat }) => {
      const [x, y] = [110 * seat, 100 + 110 * row];
      const chairs = [0, 1, 2, 3, 4, 5].map((i) =>
        disc({ x: x + 30 * Math.cos(i * 1.047), y: y + 30 * Math.sin(i * 1.047) }),
      );
      return `<g><circle cx="${x}" cy="${y}" r="20"/>${chairs.join('')}</g>`;
    });
    const { hall } = importText(svg(tables));
    expect([hall.seats.count, ...hall.rows.isTable]).toEqual([36, 1, 1, 1, 1, 1, 1]);
  });
});

describe('a drawing with symbols, a style sheet, entities and a legend', () => {
  const result = importText(fixture('drawn-studio.svg'));
  const { hall } = result;

  it('has its seats labelled, and its zones named by the legend', () => {
    expect(ticketLabels(hall).slice(4, 6)).toEqual(['|1|5', '|2|1']);
    expect(zonesOf(hall)).toEqual([...Array(5).fill('Premium'), ...Array(10).fill('Standard')]);
  });

  it('has a stage, and a standing area that blocks until it has a capacity', () => {
    expect(hall.stage).toEqual({ minX: 40, minY: 10, maxX: 160, maxY: 40 });
    expect(hall.standing).toMatchObject([{ name: 'Dance floor', capacity: 0 }]);
    expect(codesOf(result)).toEqual(['labels-proposed', 'no-capacity']);
  });
});

describe('a plan with no seats', () => {
  const namesIn = (content: string) =>
    importText(svg(content))
      .hall.standing.map(({ name }) => name)
      .sort();

  it('sells its named outlines, but not the stage or what lies under them', () => {
    const sectors = ['North', 'South', 'East'].map(
      (name, i) =>
        `<rect id="${name}" x="${100 + 150 * i}" y="200" width="${90 + 20 * i}" height="${60 + 50 * i}"/>`,
    );
    const around =
      '<rect id="Tier" y="150" width="700" height="400"/><rect id="STAGE" width="200" height="50"/>';
    expect(namesIn(around + sectors.join(''))).toEqual(['East', 'North', 'South']);
  });

  it('takes equal outlines for sectors if they say so', () => {
    const sectors = block(
      2,
      4,
      ({ x, y, row, seat }) =>
        `<rect data-section="${row}0${seat}" x="${4 * x}" y="${3 * y}" width="70" height="70"/>`,
    );
    expect(namesIn(sectors)).toEqual(['101', '102', '103', '104', '201', '202', '203', '204']);
  });
});

describe('pointing at a shape', () => {
  const sofas = (width: number) =>
    block(1, 2, ({ seat }) => `<rect x="${100 * seat}" y="400" width="${width}" height="20"/>`);
  const plan = openPlan(bytesOf(svg(discs + sofas(60))), 'plan');
  const [sofa] = plan.shapesAt({ x: 110, y: 410 }, 1);
  const [seat] = plan.shapesAt({ x: 120, y: 126 }, 1);

  it('tells its kind, by which a mapping makes it a seat or not', () => {
    expect([sofa, seat]).toMatchObject([
      { isSeat: false, count: 2 },
      { isSeat: true, count: 40 },
    ]);
    expect(plan.read({ version: 1, seats: [sofa.kind] }).hall.seats.count).toBe(42);
    expect(codesOf(plan.read({ version: 1, notSeats: [seat.kind] }))).toEqual(['no-seats']);
  });

  it('still holds after a touch-up, and says so when it does not', () => {
    const mapping = { version: 1 as const, seats: [sofa.kind], confirmed: true };
    expect(importText(svg(sofas(62) + SCENERY + discs), mapping)).toMatchObject({
      hall: { seats: { count: 42 } },
      problems: [],
    });
    expect(codesOf(importText(svg(discs), mapping))).toEqual(['mapping-unused']);
  });
});

it('finds a block of seats that has another form and size', () => {
  const squares = block(6, 8, ({ x, y }) => `<rect x="${x}" y="${y}" width="16" height="16"/>`);
  const dots = block(5, 8, ({ x, y }) => `<circle cx="${x}" cy="${y + 300}" r="6"/>`);
  expect(countIn(squares + dots)).toBe(88);
});

it('leaves out discs with the letter of a row, among numbered seats', () => {
  const printed = block(5, 9, (at) => {
    const [fill, text] = at.seat === 1 ? ['grey', 'ABCDE'[at.row - 1]] : ['red', at.seat - 1];
    return `${disc(at, `fill="${fill}"`)}<text x="${at.x - 3}" y="${at.y + 3}" font-size="9">${text}</text>`;
  });
  expect(countIn(printed)).toBe(40);
});

it('leaves out a legend that has no captions beside it', () => {
  const swatches = ['red', 'blue', 'green'].map((fill, i) =>
    disc({ x: 120 + 70 * i, y: 400 }, `fill="${fill}"`),
  );
  expect(countIn(discs + swatches.join(''))).toBe(40);
});

it('leaves out tables that are hardly larger than their chairs', () => {
  const tables = [100, 200, 300, 400].map((x) => {
    const chairs = [
      [20, 0],
      [0, 20],
      [-20, 0],
      [0, -20],
    ].map(([right, down]) => disc({ x: x + right, y: 300 + down }));
    return `<rect x="${x - 8}" y="292" width="16" height="16"/>${chairs.join('')}`;
  });
  expect([...importText(svg(tables.join(''))).hall.rows.isTable]).toEqual([1, 1, 1, 1]);
});

it.each<[string, (x: number, y: number, name: number) => string]>([
  ['ids', (x, y, name) => `<path id="${name}" d="M${x} ${y}h90l-5 80h-80z"/>`],
  [
    'captions',
    (x, y, name) =>
      `<rect x="${x}" y="${y}" width="90" height="80"/><text x="${x + 30}" y="${y + 45}">${name}</text>`,
  ],
])('sells by sector where like outlines are numbered as sectors by %s', (_, draw) => {
  const { hall } = importText(
    svg(block(3, 4, ({ row, seat }) => draw(100 * seat, 90 * row, 100 * row + seat))),
  );
  expect(hall.seats.count).toBe(0);
  expect(hall.standing.slice(0, 5).map(({ name }) => name)).toEqual([
    '101',
    '102',
    '103',
    '104',
    '201',
  ]);
});

it('does not take lone seats with a gradient each for a legend', () => {
  const lone = [1, 2, 3].map((i) => disc({ x: 50 + 70 * i, y: 400 }, `fill="url(#paint${i})"`));
  expect(countIn(discs + lone.join(''))).toBe(43);
});
