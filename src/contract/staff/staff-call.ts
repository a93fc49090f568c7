import { coerce, enums, type Infer, pattern, size, string, type Struct, type } from 'superstruct';
import type { Call } from '../call.ts';
import { Lang, type Language } from '../languages.ts';

/** A manager may do all that the door may. */
export const ROLES = ['door', 'manager'] as const;
export const Role = enums(ROLES);
export type Role = Infer<typeof Role>;

export type InLanguage<Request> = Request & { lang: Language };

/** Always a POST: it carries the token that the session belongs to, and keeps names out of logs. */
export interface StaffCall<Request = any, Answer = any, Who = Role> extends Call<
  InLanguage<Request>,
  Answer
> {
  readonly who: Who;
  /** The request without its language. */
  readonly fields: Struct<Request, any>;
}

export const staffCall = <Request, Answer, Who extends Role | 'anyone'>(
  who: Who,
  path: string,
  fields: Struct<Request, any>,
  answer: Struct<Answer, any>,
): StaffCall<Request, Answer, Who> => ({
  who,
  fields,
  method: 'POST',
  path: `/api/staff/${path}`,
  request: type({ ...fields.schema, lang: Lang }) as Struct<any>,
  answer,
});

export const Nothing = type({});

/** What someone typed, without its outer spaces. */
export const typed = (least: number, most: number): Struct<string, null> =>
  coerce(size(string(), least, most), string(), (text) => text.trim());

export const MAX_REASON_LENGTH = 500;
export const Reason = typed(1, MAX_REASON_LENGTH);

/** Made up by the browser for one deed. Sent again, it gets the first outcome and does nothing. */
export const RequestKey = pattern(string(), /^[\w-]{16,64}$/);

export const IsoDay = pattern(string(), /^[2-9]\d{3}-\d\d-\d\d$/);

/** `yyyy-mm-dd hh:mm` on the venue's clock. */
export const Moment = pattern(string(), /^\d{4}-\d\d-\d\d \d\d:\d\d$/);
