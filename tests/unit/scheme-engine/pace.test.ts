import { expect, it } from 'vitest';
import { Pace } from '../../../scheme-engine/view/pace.ts';

const PHONE = { width: 390, height: 600, restingRatio: 3, movingRatio: 2 };

function gesture(pace, paintTimes) {
  const ratios = paintTimes.map((ms) => {
    const ratio = pace.ratioFor(PHONE, true);
    pace.note(ms, true);
    return ratio;
  });
  expect(pace.ratioFor(PHONE, false)).toBe(3);
  pace.note(20, false);
  return ratios;
}

it('a hiccup costs a gesture no sharpness', () => {
  expect(gesture(new Pace(), [30, 9, 2, 2, 30, 2])).toEqual([2, 2, 2, 2, 2, 2]);
});

it('a slow device moves with fewer pixels, until it does better', () => {
  const pace = new Pace();
  expect(gesture(pace, [20, 20, 20, 20, 4, 4])).toEqual([2, 2, 2, 2, 1, 1]);
  expect(gesture(pace, [20, 4, 4])).toEqual([2, 1, 1]);
  expect(gesture(pace, [2, 2, 2])).toEqual([2, 2, 2]);
});
