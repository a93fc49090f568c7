import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { importHall } from '../../../scheme-engine/import/index.ts';
import { labelsOf, seatRangeOf } from '../../../scheme-engine/model/index.ts';
import { seatIds } from '../demo-halls/measures.ts';
import { rowScore } from './row-score.ts';

const folder = process.env.REAL_PLANS;
const read = (name) => readFileSync(join(folder, name));
const plans = folder ? JSON.parse(read('expected.json').toString()) : [];
const LABELS = { 'known-format': /read/, labelled: /proposed/, bare: /guessed|proposed/ };

const imports = new Map();
function load(name) {
  if (!imports.has(name)) imports.set(name, importHall(read(name), name));
  return imports.get(name);
}

describe.skipIf(plans.length === 0)('real plans', () => {
  it('opens Luzhniki on its bowl, and keeps its stray point as a seat', () => {
    const { hall, problems } = load('pbilet-luzhniki.json');
    expect(problems.find(({ code }) => code === 'stray-seats').seats).toHaveLength(1);
    expect([hall.home.maxY < 10_000, hall.bounds.maxY > 15_000]).toEqual([true, true]);
  });

  it.each(plans)('finds the seats of $name', ({ name, kind, uncertain, expected }) => {
    const { hall, labels } = load(name);
    expect(labels).toMatch(LABELS[kind]);
    expect(Math.abs(hall.seats.count - expected.seats)).toBeLessThanOrEqual(
      uncertain ? 0.01 * expected.seats : 0,
    );
    const names = hall.standing.map((area) => area.name);
    const areas = expected.sector_ids ?? expected.standing_areas.map((area) => area.name);
    expect(names.map((one) => one.replace(/ \d$/, '')).sort()).toEqual(areas.toSorted());
    new SaxesParser({ xmlns: true }).write(hall.backdrop).close();
  });

  const labelled = plans.filter(({ expected }) => expected.samples.length > 0);

  it.each(labelled)('labels $name rightly at the first try', ({ name, expected }) => {
    const { hall } = load(name);
    const seats = seatIds(hall).map((id) => ({
      ...labelsOf(hall, id),
      x: hall.seats.x[id],
      y: hall.seats.y[id],
    }));
    const missing = expected.samples.filter(
      ({ sector, row, seat, xy }) =>
        !seats.some(
          (found) =>
            found.sector === (sector ?? '') &&
            found.row === (['no', '-'].includes(row) ? '' : row) &&
            found.seat === (seat ?? found.seat) &&
            (!xy || Math.hypot(found.x - xy[0], found.y - xy[1]) < 0.5),
        ),
    );
    expect(missing).toEqual([]);
    expect(hall.sectors).toHaveLength(expected.sectors);
  });

  const counted = plans.filter(
    ({ uncertain, expected }) => expected.seats_per_sector && !uncertain,
  );

  it.each(counted)('counts each sector of $name', ({ name, expected }) => {
    const { hall } = load(name);
    const sizes = hall.sectors.map((sector) => {
      const [start, end] = seatRangeOf(hall, sector);
      return [sector.name || 'None', end - start];
    });
    expect(Object.fromEntries(sizes)).toEqual(expected.seats_per_sector);
  });

  // A list has no positions, and seats at tables have no rows.
  const withRows = labelled.filter(
    ({ name, expected }) => !name.endsWith('.csv') && expected.samples[0].row !== 'no',
  );

  it.each(withRows)('finds the rows of $name from positions alone', ({ name }) => {
    const { precision, recall } = rowScore(load(name).hall);
    expect(precision).toBeGreaterThanOrEqual(0.95);
    expect(recall).toBeGreaterThanOrEqual(0.95);
  });
});
