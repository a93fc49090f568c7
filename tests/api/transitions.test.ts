import { expect } from 'vitest';
import { MOVES, transition } from '../../src/server/audit/transitions.ts';
import { transact } from '../../src/server/database/transaction.ts';
import { test } from '../support/fixtures.ts';

const STATES = {
  orders: ['unpaid', 'paid', 'expired', 'replaced'],
  payments: ['pending', 'verifying', 'succeeded', 'surplus', 'failed', 'flagged', 'closed'],
  refunds: ['pending', 'succeeded', 'flagged'],
};

test('only the listed moves change a state, and each leaves one audit row', async ({ shop }) => {
  const [late, next] = await shop.crowd(2);
  const bankUrl = await late.pay(await late.order([1]));
  shop.wait(15);
  await next.hold(1);
  await late.decide(bankUrl, 'paid');

  const made = [];
  for (const subject of ['orders', 'payments', 'refunds'] as const) {
    for (const from of STATES[subject]) {
      for (const move of Object.keys(MOVES[subject])) {
        await shop.db.updateTable(subject).set({ state: from }).execute();
        await shop.db.deleteFrom('audit').execute();
        const [{ id }] = await shop.rows(subject);
        const moved = await transact(shop.db, (trx) => transition(trx, subject, id, move, 5));
        const [{ state }] = await shop.rows(subject);

        expect(moved).toBe(state !== from);
        const audit = moved ? [{ at: 5, subject, subject_id: id, move, state }] : [];
        expect(await shop.rows('audit')).toMatchObject(audit);
        if (moved) made.push(`${subject}: ${from} -${move}-> ${state}`);
      }
    }
  }
  expect(made).toEqual([
    'orders: unpaid -pay-> paid',
    'orders: unpaid -expire-> expired',
    'orders: unpaid -replace-> replaced',
    'orders: expired -pay-> paid',
    'orders: replaced -pay-> paid',
    'payments: pending -verify-> verifying',
    'payments: pending -succeed-> succeeded',
    'payments: pending -reject-> surplus',
    'payments: pending -fail-> failed',
    'payments: pending -flag-> flagged',
    'payments: verifying -resume-> pending',
    'payments: verifying -succeed-> succeeded',
    'payments: verifying -reject-> surplus',
    'payments: verifying -fail-> failed',
    'payments: verifying -flag-> flagged',
    'payments: failed -succeed-> succeeded',
    'payments: failed -reject-> surplus',
    'payments: failed -flag-> flagged',
    'payments: flagged -succeed-> succeeded',
    'payments: flagged -reject-> surplus',
    'payments: flagged -fail-> failed',
    'payments: flagged -settle-> closed',
    'refunds: pending -succeed-> succeeded',
    'refunds: pending -flag-> flagged',
    'refunds: succeeded -reverse-> flagged',
    'refunds: flagged -succeed-> succeeded',
    'refunds: flagged -retry-> pending',
    'refunds: flagged -settle-> succeeded',
  ]);
});
