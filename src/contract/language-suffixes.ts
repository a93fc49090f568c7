import type { Call } from './call.ts';
import { type Language, LANGUAGES } from './languages.ts';

/** An answer whose rows have their names on the wire, which no code but this reads. */
export type Suffixed<Answer> = {
  [Part in keyof Answer]: Answer[Part] extends readonly unknown[] ? object[] : unknown;
};

const SUFFIX = new RegExp(`_(${LANGUAGES.join('|')})$`);

/** Makes `event` into `event_ru`, for each field that the call lists as `suffixed`. */
export const withSuffixes = <Answer>(
  call: Call,
  answer: Answer,
  lang: Language,
): Suffixed<Answer> =>
  renamed(call, answer, (key, names) =>
    names.includes(key) ? `${key}_${lang}` : key,
  ) as Suffixed<Answer>;

/** Gives a body the names that the call's schema has. */
export const withoutSuffixes = (call: Call, body: unknown): unknown =>
  renamed(call, body, (key, names) => {
    const bare = key.replace(SUFFIX, '');
    return names.includes(bare) ? bare : key;
  });

/** The call as its route answers it. */
export const asSent = <Request, Answer>(
  call: Call<Request, Answer>,
): Call<Request, Suffixed<Answer>> => call as Call;

function renamed(
  { suffixed }: Call,
  answer: unknown,
  rename: (key: string, names: readonly string[]) => string,
): unknown {
  if (!suffixed) return answer;
  const parts = { ...(answer as Record<string, object | object[]>) };
  for (const [name, names] of Object.entries(suffixed)) {
    const renameRow = (row: object): object =>
      Object.fromEntries(Object.entries(row).map(([key, value]) => [rename(key, names), value]));
    const part = parts[name];
    parts[name] = Array.isArray(part) ? part.map(renameRow) : renameRow(part);
  }
  return parts;
}
