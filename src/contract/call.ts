import {
  coerce,
  enums,
  type Infer,
  integer,
  pattern,
  size,
  string,
  type Struct,
} from 'superstruct';

/** One HTTP call. A GET takes its request from the query string, a POST from a JSON body. */
export interface Call<Request = any, Answer = any> {
  readonly method: 'GET' | 'POST';
  readonly path: string;
  readonly request: Struct<Request, any>;
  readonly answer: Struct<Answer, any>;
  /** By part of the answer: the fields whose names end in the language on the wire, as `event_ru`. */
  readonly suffixed?: Readonly<Record<string, readonly string[]>>;
}

export type RequestOf<C extends Call> = Infer<C['request']>;
export type AnswerOf<C extends Call> = Infer<C['answer']>;

/** Keeps a call's request and answer types while checking its shape. */
export const defineCall = <Request, Answer>(call: Call<Request, Answer>): Call<Request, Answer> =>
  call;

/** One spelling for each GET, so that the page's embedded answers and the browser's cache agree. */
export function addressOf<Request extends Record<string, string | number>>(
  call: Call<Request>,
  request: NoInfer<Request>,
): string {
  const query = new URLSearchParams(
    Object.entries(request).map(([name, value]) => [name, String(value)]),
  );
  query.sort();
  return query.size > 0 ? `${call.path}?${query.toString()}` : call.path;
}

/** The id of the page's JSON script element that maps GET addresses to their answers. */
export const EMBEDDED_ANSWERS_ID = 'answers';

export const TOKEN_HEADER = 'X-CSRF-TOKEN';

export const Flag = enums([0, 1] as const);
export const Id = size(integer(), 0, 2 ** 31 - 1);
export const Hash = size(string(), 1, 100);
/** What a person typed. The rules of its form say the rest. */
export const Typed = size(string(), 0, 500);

/** A whole number, which a query string spells in digits. */
export const fromQuery = (whole: Struct<number, null>): Struct<number, null> =>
  coerce(whole, pattern(string(), /^\d+$/), Number);

export const toFlag = (on: unknown): 0 | 1 => (on ? 1 : 0);
