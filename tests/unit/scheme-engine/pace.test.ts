import { expect, it } from 'vitest';
import { Pace, pixelRatioFor } from '../../../scheme-engine/view/pace.ts';

const PHONE = { width: 390, height: 600, restingRatio: 3, movingRatio: 2 };

function gesture(pace, paintTimes) {
  const paint = (ms, moving) => {
    const motion = pace.motionWhen(moving);
    pace.note(ms, motion);
    return pixelRatioFor(PHONE, motion);
  };
  const ratios = paintTimes.map((ms) => paint(ms, true));
  expect(paint(20, false)).toBe(3);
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

it('a device that is very slow at rest moves with fewer pixels from the first frame', () => {
  const pace = new Pace();
  pace.note(100, 'resting');
  expect(gesture(pace, [4, 4])).toEqual([1, 1]);
});
