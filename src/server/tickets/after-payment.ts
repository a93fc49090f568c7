import type { LockedOrder } from '../orders/locked-order.ts';

/** What else happens in the transaction that issues an order's tickets. */
export async function afterPayment(_locked: LockedOrder): Promise<void> {}
