import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { CROWD, CROWD_FRESH_MS, sharedAnswers } from '../../../src/server/http/shared-answers.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

/** Every reading gives the next number. */
function counting() {
  let readings = 0;
  const share = sharedAnswers(async () => ++readings);
  const reply = { header() {} };
  const ask = async (url) => Number((await share({ url })).sendWith(reply));
  return (callers, url = '/map') => Promise.all(Array.from({ length: callers }, () => ask(url)));
}

it('reads afresh for a few callers, however soon they follow others', async () => {
  const ask = counting();
  expect(await ask(CROWD - 1)).toEqual(Array(CROWD - 1).fill(1));
  expect(await ask(1)).toEqual([2]);
});

it('gives a crowd’s reading to those just behind it, at that address only', async () => {
  const ask = counting();
  await ask(CROWD);
  vi.advanceTimersByTime(CROWD_FRESH_MS - 1);
  expect(await ask(1)).toEqual([1]);
  expect(await ask(1, '/poster')).toEqual([2]);
  vi.advanceTimersByTime(1);
  expect(await ask(1)).toEqual([3]);
});
