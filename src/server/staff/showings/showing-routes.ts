import {
  blockCall,
  cancelCall,
  postponeCall,
  releaseCall,
  sellCall,
  showingsCall,
  watchShowingCall,
} from '../../../contract/staff/showings.ts';
import type { Shop } from '../../shop.ts';
import type { StaffRoute } from '../access/staff-route.ts';
import { changeBlocks } from './block-seats.ts';
import { sellAtBoxOffice } from './box-office.ts';
import { cancel, postpone } from './change-showing.ts';
import { listShowings } from './list-showings.ts';
import { watchShowing } from './watch-showing.ts';

/** Every other seat of a hall of 250,000, as runs. */
const MAX_LASSO_BYTES = 2_000_000;

export function showingRoutes(route: StaffRoute, shop: Shop): void {
  route(showingsCall, (request) => listShowings(shop, request));
  route(watchShowingCall, (request) => watchShowing(shop, request));
  for (const [call, action] of [
    [blockCall, 'block'],
    [releaseCall, 'release'],
  ] as const) {
    route(
      call,
      async (request, actor) => ({ changed: await changeBlocks(shop, actor, action, request) }),
      { bodyLimit: MAX_LASSO_BYTES },
    );
  }
  route(sellCall, (request, actor) => sellAtBoxOffice(shop, actor, request));
  route(cancelCall, (request, actor) => cancel(shop, actor, request));
  route(postponeCall, (request, actor) => postpone(shop, actor, request));
}
