import type { Instant } from '../../clock.ts';
import type { Bit, Json } from '../columns.ts';

interface Claim {
  showing_id: number;
  seat_id: number;
  visitor: string;
  /** Null while the place is in a cart. */
  order_id: number | null;
  held_until: Instant;
  ticket_types: Json<readonly number[]>;
  extensions: number;
  /** The buyer's network address, for the limit on hoarding. Null once sold. */
  address: string | null;
}

export interface StockTables {
  stocks: { showing_id: number; version: number; hall_hash: string; closed: Bit };
  seat_claims: Claim & { version: number };
  counters: { showing_id: number; seat_id: number; capacity: number; used: number };
  counter_claims: Claim & { quantity: number };
  allowances: { key: string; granted: number };
  allowance_uses: { key: string; order_id: number; amount: number; held_until: Instant };
}
