import { array, integer, string, type } from 'superstruct';
import { defineCall, Flag, Id } from './call.ts';
import { Lang } from './languages.ts';
import { Day, Time } from './scheme.ts';

/** The events on sale, for the front page. */
export const afishaCall = defineCall({
  method: 'GET',
  path: '/api/afisha',
  request: type({ lang: Lang }),
  answer: type({
    action: array(
      type({
        event_id: Id,
        hash_id: string(),
        event: string(),
        descript: string(),
        seatroot: string(),
        age_from: integer(),
        usepushkarta: Flag,
        totalticketcount: integer(),
      }),
    ),
    calendar: array(type({ event_id: Id, eventday: Day, eventtime: Time, ticketcount: integer() })),
  }),
});
