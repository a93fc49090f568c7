import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { importHall, toHallFile } from '../../../scheme-engine/import/index.ts';
import { boxOfPoints, floorsOf, SEAT_MARKS, toScheme } from '../../../scheme-engine/model/index.ts';
import { theatre } from '../../../src/server/demo/halls/index.ts';
import { ticketLabels } from '../demo-halls/measures.ts';
import { arbitraryHall, SEEDED } from '../scheme-engine/arbitrary-hall.ts';
import { codesOf, fixture, importJson, importText, pointsOf, refusalOf, zonesOf } from './plans.ts';

const rounded = (hall) => pointsOf(hall).map((point) => point.map(Math.round));
const jsonOf = (name) => JSON.parse(fixture(name));

describe('a pretix plan', () => {
  const { hall, labels, problems } = importText(fixture('pretix-studio.json'));

  it('joins the parts of a row, and adds up the offsets of zone, row and seat', () => {
    expect({ labels, problems }).toEqual({ labels: 'read', problems: [] });
    expect(ticketLabels(hall)).toEqual(['Stalls|1|1', 'Stalls|1|2', 'Stalls|1|3']);
    expect(rounded(hall)).toEqual([
      [110, 130],
      [135, 130],
      [210, 130],
    ]);
    expect(zonesOf(hall)).toEqual(['First', 'First', 'Second']);
  });

  it('turns an area clockwise about its position, and keeps its text as text', () => {
    expect(Object.values(hall.stage).map(Math.round)).toEqual([90, 50, 100, 90]);
    expect(hall.backdrop).toContain('Stage &#60;1&#62;');
  });

  it('parts zones that are drawn over each other into floors', () => {
    const plan = jsonOf('pretix-studio.json');
    plan.zones.push({ ...plan.zones[0], name: 'Balcony' });
    const [stalls, balcony] = floorsOf(importJson(plan).hall);
    expect([stalls.name, balcony.name]).toEqual(['Stalls', 'Balcony']);
    expect(balcony.box.minX).toBeGreaterThan(stalls.box.maxX);
  });

  it('is refused with the place of a seat that has no position', () => {
    const plan = jsonOf('pretix-studio.json');
    delete plan.zones[0].rows[1].seats[0].position;
    expect(refusalOf(JSON.stringify(plan))).toContain(
      'zones[0].rows[1].seats[0].position is missing',
    );
  });
});

describe('a seats.io chart', () => {
  const { hall, problems } = importText(fixture('seats-io-studio.json'));

  it('has sections, tables, categories and marks', () => {
    const { wheelchair, companion, restricted } = SEAT_MARKS;
    expect(problems).toEqual([]);
    expect(ticketLabels(hall)).toEqual([
      'North|A|1',
      'North|A|2',
      'North|A|3',
      '|T1|1',
      '|T1|2',
      '|T1|3',
    ]);
    expect(rounded(hall)[0]).toEqual([110, 210]);
    expect(zonesOf(hall).slice(0, 3)).toEqual(['First', 'Access', 'First']);
    expect([...hall.seats.marks].slice(0, 3)).toEqual([0, wheelchair, companion | restricted]);
    expect([...hall.rows.isTable]).toEqual([0, 1]);
  });

  it('has its standing area, and its floors side by side', () => {
    expect(hall.standing).toMatchObject([{ name: 'Pit', capacity: 80, floor: 'Ground' }]);
    expect(Object.values(boxOfPoints(hall.standing[0].outline)).map(Math.round)).toEqual([
      140, 60, 160, 140,
    ]);
    const [ground, gallery] = floorsOf(hall);
    expect(gallery.box.minX).toBeGreaterThan(ground.box.maxX);
  });

  it('reports what it does not understand', () => {
    const chart = { ...jsonOf('seats-io-studio.json'), sectionScaleFactor: 50 };
    chart.subChartFloors[0].sections[0].subChart.rows[0].curve = 3;
    chart.subChartFloors[1].booths = [{ label: 'B' }];
    expect(importJson(chart).problems).toMatchObject([
      {
        code: 'unsupported',
        examples: ['sectionScaleFactor 50', 'curved row North A', 'booth B is not on sale'],
      },
    ]);
  });
});

describe('scheme data', () => {
  it('finds its seats and standing areas in its drawing by id', () => {
    const { hall, labels } = importText(fixture('scheme-studio.json'));
    expect([labels, ...ticketLabels(hall)]).toEqual(['read', 'Stalls|1|5', 'Stalls|1|6']);
    expect(rounded(hall)).toEqual([
      [10, 60],
      [30, 60],
    ]);
    expect(hall.standing).toMatchObject([{ name: 'Floor', capacity: 120 }]);
    expect(hall.backdrop).not.toContain('circle');
  });

  it('may have packed seats, but not the mere addresses of its files', () => {
    const scheme = toScheme(theatre().hall);
    const packed = Buffer.from(scheme.seat_numbers).toString('base64');
    expect(importJson({ ...scheme, seat_numbers: packed }).hall.seats).toEqual(
      theatre().hall.seats,
    );
    expect(refusalOf('{"svg": "/halls/1.svg", "sectors": []}')).toMatch(/^bad-value .*address/);
  });
});

describe('a hall file', () => {
  it('reads back as the hall that it was made from', () => {
    const check = (hall) => {
      const back = importHall(toHallFile(hall), 'hall.json');
      expect(back.labels).toBe('read');
      expect(back.hall).toEqual(hall);
    };
    const imported = ['drawn-studio.svg', 'bil24-studio.svg'].map((name) => [
      importText(fixture(name)).hall,
    ]);
    fc.assert(fc.property(arbitraryHall, check), {
      ...SEEDED,
      numRuns: 40,
      examples: imported as never,
    });
  });

  it('has its backdrop cleaned again, and its version checked', () => {
    const file = JSON.parse(new TextDecoder().decode(toHallFile(theatre().hall)));
    const result = importJson({
      ...file,
      svg: '<svg><script>run()</script><rect onload="run()"/></svg>',
    });
    expect(result.hall.backdrop).not.toContain('run()');
    expect(codesOf(result)).toEqual(['backdrop-trimmed']);
    expect(refusalOf(JSON.stringify({ ...file, version: 2 }))).toMatch(/^unknown-version /);
  });
});

it('reads a pretix plan as the pretix API returns it', () => {
  const layout = JSON.parse(fixture('pretix-studio.json'));
  expect(importJson({ id: 1, name: 'Studio', layout })).toEqual(importJson(layout));
});
