import type { InLanguage, StaffCall } from '../../../contract/staff/staff-call.ts';
import type { Caller, Route, RouteOptions } from '../../http/route.ts';
import type { Shop } from '../../shop.ts';
import type { Actor } from '../staff-log.ts';
import { requireRole } from './sessions.ts';

/** Serves a call to those who have its role. An answer with nothing to say may be left out. */
export type StaffRoute = <Request, Answer>(
  call: StaffCall<Request, Answer>,
  handle: (
    request: InLanguage<Request>,
    actor: Actor & Caller,
  ) => Promise<NoInfer<{} extends Answer ? void : Answer>>,
  options?: Pick<RouteOptions, 'bodyLimit'>,
) => void;

export function staffRouter(route: Route, { db, clock }: Shop): StaffRoute {
  return (call, handle, options) => {
    const admit = (visitor: string) => requireRole(db, visitor, call.who, clock());
    route(
      call as StaffCall,
      async (request, caller) => {
        // Asked again, as a body can take its time to arrive.
        const { id } = await admit(caller.visitor);
        return (await handle(request, { ...caller, memberId: id, now: clock() })) ?? {};
      },
      { ...options, admit },
    );
  };
}
