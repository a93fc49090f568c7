/** SQLite has no booleans. */
export type Bit = 0 | 1;

/** JSON text that remembers what it holds. Queries never look inside it. */
export type Json<Value = any> = string & { readonly holds?: Value };
export const toJson = <Value>(value: Value): Json<Value> => JSON.stringify(value);
export const fromJson = <Value>(json: Json<Value>): Value => JSON.parse(json);

export type Card = 'bank' | 'youth';
