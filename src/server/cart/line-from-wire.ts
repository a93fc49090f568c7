import type { RequestOf } from '../../contract/call.ts';
import type { createSchemeOrderCall } from '../../contract/create-order.ts';
import type { Line } from '../inventory/selection.ts';

type WireLine = RequestOf<typeof createSchemeOrderCall>['tickets'][number];

export const lineFromWire = (showingId: number, wire: WireLine): Line => ({
  showingId,
  seatId: wire.seat_id,
  type: wire.clientcategory_id,
  quantity: wire.quantity,
  hallHash: wire.hall,
});
