import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Row } from '../../../src/web/features/event/category-event.ts';
import {
  brokenLimits,
  excessOf,
  type Quantities,
  stepped,
} from '../../../src/web/features/event/quantities.ts';

const rowOf = (quota: number, id: number, limits = {}, admits = 1): Row => ({
  key: `${quota}/${id}`,
  quota,
  ticketType: { id, name: '' },
  description: '',
  price: { category: '', colour: '#000000', total: 100, fee: 0 },
  card: undefined,
  limits: { min: 0, max: Infinity, required: 0, ...limits },
  admits,
});

const guide = rowOf(0, 0, { required: 1, max: 1 });
const [pupil, pupilUpstairs] = [0, 1].map((quota) => rowOf(quota, 1, { min: 3, max: 5 }));
const group = rowOf(0, 2, {}, 4);
const offer = { rows: [guide, pupil, pupilUpstairs, group], leftByQuota: [10, 4], ticketLimit: 7 };

test('a step goes straight to a type’s minimum and back, counting all its quotas', () => {
  const three = stepped(offer, {}, pupil, 1);
  expect(three).toEqual({ [pupil.key]: 3 });
  expect(stepped(offer, three, pupil, -1)).toEqual({ [pupil.key]: 0 });
  expect(stepped(offer, three, pupilUpstairs, 1)).toEqual({ ...three, [pupilUpstairs.key]: 1 });
});

test('a choice is told which limit it breaks', () => {
  expect(excessOf(offer, { [group.key]: 8 })).toBe('order');
  expect(excessOf(offer, { [pupil.key]: 3, [pupilUpstairs.key]: 3 })).toBe('category');
  expect(excessOf(offer, { [group.key]: 2, [pupil.key]: 3 })).toBe('quota');
  expect(brokenLimits(offer, { [pupil.key]: 3 })).toEqual([[guide, 'required']]);
});

test('no run of presses gets past a limit', () => {
  const press = fc.tuple(fc.constantFrom(...offer.rows), fc.constantFrom<1 | -1>(1, 1, -1));
  fc.assert(
    fc.property(fc.array(press, { maxLength: 40, size: 'max' }), (presses) => {
      let chosen: Quantities = {};
      for (const [row, step] of presses) {
        const next = stepped(offer, chosen, row, step);
        if (step < 0 || !excessOf(offer, next)) chosen = next;
      }
      const [guides, below, above, groups] = offer.rows.map(({ key }) => chosen[key] ?? 0);
      expect(Math.min(guides, below, above, groups)).toBeGreaterThanOrEqual(0);
      expect(guides + below + 4 * groups).toBeLessThanOrEqual(10);
      expect(guides + below + above + groups).toBeLessThanOrEqual(7);
      expect(below + above).toBeLessThanOrEqual(5);
    }),
    { seed: 4 },
  );
});
