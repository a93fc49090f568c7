import { expect, test } from 'vitest';
import { sellOut } from '../../bench/server/sell-out.ts';
import { findPostgres } from '../../scripts/postgres.ts';

test(
  'two servers sell every seat once, though one is killed and the database crashes',
  { timeout: 300_000, skip: !findPostgres() },
  async () => {
    const faults: string[] = [];
    const books = await sellOut(2000, (fault) => faults.push(fault));
    expect(faults).toHaveLength(2);
    expect(books).toMatchObject({
      tickets: 2000,
      seatsWithTickets: 2000,
      bankMoney: books.ticketMoney,
    });
    expect(Math.min(books.racesLost, books.retries)).toBeGreaterThan(0);
  },
);
