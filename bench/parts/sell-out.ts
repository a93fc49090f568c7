import type { Part } from '../part.ts';
import { sellOut } from '../server/sell-out.ts';

export const measure: Part = async ({ progress }) => {
  const result = await sellOut(45_000, progress);
  const { seats, tickets, seatsWithTickets, ticketMoney, bankMoney, seconds, racesLost, retries } =
    result;
  return {
    tables: [
      {
        title: 'Two servers on PostgreSQL, one killed and the database crashed once',
        rows: { 'sell-out': { seats, seconds, 'races lost': racesLost, retries } },
      },
    ],
    verdicts: [
      {
        target: 'Every seat is sold exactly once',
        measured: `${tickets} tickets for ${seatsWithTickets} of ${seats} seats`,
        met: tickets === seats && seatsWithTickets === seats,
      },
      {
        target: 'The bank holds what the tickets cost',
        measured: `${bankMoney} against ${ticketMoney}`,
        met: bankMoney === ticketMoney,
      },
    ],
  };
};
