import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { crowdedSeats, ticketLabels } from '../demo-halls/measures.ts';
import { drawing, fixture, importText, pointsOf, refusalOf, row, seat } from './plans.ts';

const rounded = (hall) => pointsOf(hall).map((point) => point.map(Math.round));
const numbersOf = ({ seats }) => [...seats.label].map((label) => Number(seats.labels[label]));

describe('a Bil24 drawing', () => {
  const text = fixture('bil24-studio.svg');
  const { hall, labels, problems } = importText(text);

  it('has its labels read, rows in order and seats in order along the row', () => {
    expect({ labels, problems }).toEqual({ labels: 'read', problems: [] });
    expect(ticketLabels(hall)).toEqual([
      'Партер|2|1',
      'Партер|2|3',
      'Партер|2|4',
      'Партер|2|2',
      'Партер|10|1',
      'Партер|10|2',
      'Партер|10|3',
      'Стол 1||A',
      'Стол 1||Б',
    ]);
  });

  it('has its seats placed through nested transforms', () => {
    expect(rounded(hall)[0]).toEqual([110, 90]);
    expect(rounded(hall).slice(-2)).toEqual([
      [200, 162],
      [200, 138],
    ]);
  });

  it('takes zones from the swatches, however a colour is spelt or inherited', () => {
    const zones = [...hall.seats.zone].map((zone) => hall.zones[zone]);
    expect(zones).toEqual([...Array(4).fill('First'), ...Array(5).fill('Second')]);
  });

  it('shrinks seats that were drawn touching', () => {
    expect(hall.seatRadius).toBeCloseTo(4.4);
    expect(crowdedSeats(hall, 2.1)).toEqual([]);
  });

  it('keeps the stage and the table in the backdrop, but no seats or keys', () => {
    expect(hall.backdrop).toContain('<rect x="0" y="0" width="120" height="20" fill="#eeeeee"/>');
    expect(hall.backdrop).toContain('Сцена &#38; оркестр');
    expect(hall.backdrop).toContain('<ellipse');
    expect(hall.backdrop).not.toMatch(/circle|Sold|First|inkscape|sodipodi|title/);
  });

  it('knows its stage', () => {
    expect(hall.stage).not.toBeNull();
  });

  it('is cropped to what is drawn', () => {
    expect(hall.bounds.minY).toBeCloseTo(49);
    expect(hall.bounds.maxY).toBeLessThan(200);
  });

  it('reads the same with a byte order mark, CRLF or svg: prefixes', () => {
    expect(importText(`\uFEFF${text.replaceAll('\n', '\r\n')}`).hall).toEqual(hall);
    expect(importText(text.replace(/<(\/?)(\w+[\s>])/g, '<$1svg:$2')).hall).toEqual(hall);
  });
});

describe('rows', () => {
  it('are joined from groups with the same label', () => {
    const { hall } = importText(
      drawing(row('1', seat(3, 50)) + row('1', seat(1, 10) + seat(2, 20))),
    );
    expect(hall.rows.label).toEqual(['1']);
    expect(numbersOf(hall)).toEqual([1, 2, 3]);
  });

  it('are walked from end to end, straight or horseshoe, however they are numbered', () => {
    const numbers = Array.from({ length: 20 }, (_, i) => i + 1);
    const numbering = fc.shuffledSubarray(numbers, { minLength: 20 });
    const check = (order, bend, tilt) => {
      const place = (i) =>
        [Math.cos(tilt + bend * i), Math.sin(tilt + bend * i)].map((v) => (10 * v) / bend);
      const { hall } = importText(
        drawing(row('1', order.map((n, i) => seat(n, ...place(i))).join(''))),
      );
      expect(numbersOf(hall)).toEqual(order[0] < order[19] ? order : order.toReversed());
    };
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    fc.assert(
      fc.property(numbering, fc.constantFrom(0.001, 0.05, 0.15, 0.25), between(0, 7), check),
      { seed: 1 },
    );
  });
});

describe('transforms and units', () => {
  it.each([
    ['translate(5)', [15, 20]],
    ['translate(5-3)scale(.5.5)', [10, 7]],
    [' rotate(90 10 10) , translate(1e1,0) ', [0, 20]],
    ['matrix(1,0,0,-1,0,100)', [10, 80]],
    ['skewX(45)', [30, 20]],
    ['skewY(45)', [10, 30]],
    ['', [10, 20]],
  ])('follows "%s"', (transform, place) => {
    const { hall } = importText(drawing(row('1', seat(1, 10, 20), `transform="${transform}"`)));
    expect(rounded(hall)).toEqual([place]);
  });

  it('converts units of length', () => {
    const { hall } = importText(drawing(row('1', '<circle cx="1in" cy="25.4mm" r="3pt"/>')));
    expect([rounded(hall), hall.seatRadius]).toEqual([[[96, 96]], 4]);
  });

  it.each(['rotate(1,2)', 'translate(1', 'spin(3)'])(
    'ignores "%s" as a browser does, and says where it is',
    (transform) => {
      const file = drawing(`\n${row('1', seat(1, 10), `transform="${transform}"`)}`);
      expect(importText(file).problems).toMatchObject([
        { code: 'unsupported', message: expect.stringContaining('line 2') },
      ]);
    },
  );

  it('refuses a seat that has no position', () => {
    expect(refusalOf(drawing(row('1', '\n<circle cx="1,5" r="4"/>')))).toMatch(
      /^bad-value .*line 2/,
    );
  });
});

describe('problems', () => {
  it.each([
    ['repeated-labels', seat(1, 20), 'sector "Stalls", row "7", seat "1"', 2],
    ['same-position', seat(2, 10), 'seat "2"', 2],
    ['unnumbered-seats', '\n<circle cx="20" r="4"/>', 'row "7"', 2],
    ['unknown-price', seat(2, 20, 0, 'fill="#123456"'), '#123456', 2],
    ['hidden-seats', `\n<g style="display:none">${seat(2, 20)}</g>`, 'line 2', 1],
  ])('reports %s', (code, second, place, count) => {
    const { hall, problems } = importText(drawing(row('7', seat(1, 10) + second)));
    expect(problems).toMatchObject([{ code, message: expect.stringContaining(place) }]);
    expect(hall.seats.count).toBe(count);
  });
});

describe('other ways to write a Bil24 plan', () => {
  const seats = seat(1, 10) + seat(2, 20);

  it.each([
    ['a group that Inkscape labelled itself', row('3', `<g inkscape:label="#g4512">${seats}</g>`)],
    ['rows inside their sector', `<g inkscape:label="#Stalls"><g><title>3</title>${seats}</g></g>`],
    [
      'stale attributes',
      row('3', seat(1, 10, 0, 'sbt:seat="8"') + seat(2, 20), 'sbt:sect="Old" sbt:row="9"'),
    ],
  ])('reads %s', (_, content) => {
    expect(ticketLabels(importText(drawing(content)).hall)).toEqual(['Stalls|3|1', 'Stalls|3|2']);
  });

  it('reads a plan as Bil24 serves it', () => {
    const { hall, labels } = importText(`<svg>
      <metadata><sbt:category sbt:index="2" sbt:name="Front"/></metadata>
      <g sbt:sect="Pit"><g sbt:row="4"><circle sbt:seat="6" sbt:cat="2" r="4"/></g></g>
    </svg>`);
    expect([labels, ...ticketLabels(hall), ...hall.zones]).toEqual(['read', 'Pit|4|6', 'Front']);
  });

  it('reports a seat that is in no row', () => {
    const { problems } = importText(drawing(row('3', seats) + seat(3, 30)));
    expect(problems).toMatchObject([{ code: 'unsupported', count: 1 }]);
  });
});
