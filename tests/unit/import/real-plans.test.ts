import { existsSync, readFileSync } from 'node:fs';
import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { importHall } from '../../../scheme-engine/import/index.ts';
import { seatRangeOf } from '../../../scheme-engine/model/index.ts';
import { crowdedSeats, ticketLabels } from '../demo-halls/measures.ts';
import { rowAgreement } from './plans.ts';

const folder = new URL('../../../../shared/halls/', import.meta.url);
const read = (name) => readFileSync(new URL(name, folder));
const load = (name) => importHall(read(name), name);

function truthOf(name) {
  const truths = JSON.parse(read('expected.json').toString());
  return truths.find((file) => file.name === name).expected;
}

describe.skipIf(!existsSync(folder))('real plans', () => {
  it.each(['bil24-riga-arena.svg', 'bil24-plantacion-tables.svg'])('reads %s', (name) => {
    const { hall, labels, problems } = load(name);
    const truth = truthOf(name);
    expect({ labels, problems }).toEqual({ labels: 'read', problems: [] });
    expect([hall.seats.count, hall.sectors.length, hall.rows.label.length]).toEqual([
      truth.seats,
      truth.sectors,
      truth.rows,
    ]);

    const sizes = hall.sectors.map((sector) => {
      const [start, end] = seatRangeOf(hall, sector);
      return [sector.name, end - start];
    });
    expect(Object.fromEntries(sizes)).toEqual(truth.seats_per_sector);
    const samples = truth.samples.map(({ sector, row, seat }) =>
      [sector, row === 'no' ? '' : row, seat].join('|'),
    );
    expect(ticketLabels(hall)).toEqual(expect.arrayContaining(samples));

    expect(crowdedSeats(hall, 2)).toEqual([]);
    new SaxesParser({ xmlns: true }).write(hall.backdrop).close();
    expect(hall.backdrop).toContain('<text');
    expect(hall.backdrop).not.toContain('<circle');
  });

  it('finds the rows of the Riga arena from its positions alone', () => {
    const { precision, recall } = rowAgreement(load('bil24-riga-arena.svg').hall);
    expect(precision).toBeGreaterThan(0.95);
    expect(recall).toBeGreaterThan(0.95);
  });

  it('makes a seat of every point of Luzhniki', () => {
    const { hall, labels } = load('pbilet-luzhniki.json');
    expect(labels).toBe('guessed');
    expect(hall.seats.count).toBe(77_415);
    expect(new Set(ticketLabels(hall)).size).toBe(77_415);
    expect(crowdedSeats(hall, 2).length).toBeLessThan(77);
  });
});
