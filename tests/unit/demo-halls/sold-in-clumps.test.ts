import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seatRangeOf } from '../../../scheme-engine/model/index.ts';
import { soldInClumps, stadium, theatre } from '../../../src/server/demo/halls/index.ts';
import { seatIds } from './measures.ts';

describe('seats sold in clumps', () => {
  const { hall } = stadium();
  const sold = new Set(soldInClumps(hall, 0.4, 7));
  const soldShare = (ids) => ids.filter((id) => sold.has(id)).length / ids.length;

  it('are exactly the share asked for, each once and in order', () => {
    const small = theatre().hall;
    const check = (share, seed) => {
      const ids = soldInClumps(small, share, seed);
      const chosen = new Set(ids);
      expect(ids).toHaveLength(Math.round(share * small.seats.count));
      expect(ids).toEqual(seatIds(small).filter((id) => chosen.has(id)));
    };
    fc.assert(fc.property(fc.double({ min: 0, max: 1, noNaN: true }), fc.integer(), check), {
      seed: 1,
      examples: [
        [0, 0],
        [0.5, 0],
        [1, 0],
      ],
    });
  });

  it('follow the seed', () => {
    expect(soldInClumps(hall, 0.4, 7)).toEqual([...sold]);
    expect(soldInClumps(hall, 0.4, 8)).not.toEqual([...sold]);
  });

  it('are seldom alone', () => {
    const alone = [...sold].filter((id) => !sold.has(id - 1) && !sold.has(id + 1));
    expect(alone.length / sold.size).toBeLessThan(0.03);
  });

  it('are denser in dear zones', () => {
    const inZones = (zones) =>
      seatIds(hall).filter((id) => zones.includes(hall.zones[hall.seats.zone[id]]));
    expect(soldShare(inZones('AB'))).toBeGreaterThan(1.2 * soldShare(inZones('EF')));
  });

  it('leave some sectors nearly gone and others nearly empty', () => {
    const all = seatIds(hall);
    const shares = hall.sectors.map((sector) => soldShare(all.slice(...seatRangeOf(hall, sector))));
    expect(Math.max(...shares)).toBeGreaterThan(0.9);
    expect(Math.min(...shares)).toBeLessThan(0.1);
  });
});
