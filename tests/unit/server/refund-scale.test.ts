import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Showing } from '../../../src/server/catalog/catalog.ts';
import { lastEntryOf } from '../../../src/server/catalog/venue-time.ts';
import { HOUR_MS } from '../../../src/server/clock.ts';
import { deadlineOf, percentAt } from '../../../src/server/returns/refund-scale.ts';

// Santiago's clocks skip midnight itself, and Lord Howe's move by half an hour.
const zones = fc.constantFrom(
  'Europe/Berlin',
  'America/Santiago',
  'Australia/Lord_Howe',
  'Asia/Almaty',
);
const nearClockChange = fc
  .tuple(fc.constantFrom('2030-03-31', '2030-04-07', '2030-09-08', '2030-10-06'), fc.nat(100))
  .map(([day, hours]) => Date.parse(day) + hours * HOUR_MS);

it('gives something until the deadline that it shows, and nothing from then on', () => {
  fc.assert(
    fc.property(zones, nearClockChange, fc.nat(4), (timeZone, startsAt, daysBefore) => {
      const event = { venue: { timeZone }, refundScale: [{ daysBefore, percent: 30 }] };
      const lastEntry = lastEntryOf(startsAt, timeZone);
      const showing = { startsAt, lastEntry, event } as unknown as Showing;
      const ticket = { sold_for: startsAt };
      const deadline = deadlineOf(showing, ticket)!;
      expect([deadline - 1, deadline].map((at) => percentAt(showing, ticket, at))).toEqual([30, 0]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
