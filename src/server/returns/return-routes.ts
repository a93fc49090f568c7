import { SUCCESS } from '../../contract/errors.ts';
import { returnConfirmCall, returnCreateCall, returnViewCall } from '../../contract/return.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import { applyForReturn } from './apply-for-return.ts';
import { confirmReturn } from './confirm-return.ts';
import { viewReturn } from './view-return.ts';

export function returnRoutes(route: Route, shop: Shop): void {
  route(returnViewCall, ({ hash, lang, hashConf }) =>
    viewReturn(shop, hash, lang, hashConf ?? undefined),
  );

  route(returnCreateCall, async ({ hash, id, reason }) => {
    await applyForReturn(shop, { hash, ticketIds: id, reasonId: reason });
    return { errorCode: SUCCESS } as const;
  });

  route(returnConfirmCall, async ({ hash, hashConf, summa }) => {
    await confirmReturn(shop, { hash, secret: hashConf, sumSeen: summa });
    return { errorCode: SUCCESS } as const;
  });
}
