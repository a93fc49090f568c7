import { atom, type WritableAtom } from 'jotai';
import { readStored, writeStored } from '../api/storage.ts';

/** An atom that outlives a reload, but not its tab: the computer may be a shared one. */
export function sessionAtom<Value>(
  key: string,
  initial: Value,
): WritableAtom<Value, [Value], void> {
  const stored = readStored('sessionStorage', key);
  const first: Value = stored === null ? initial : JSON.parse(stored);
  const base = atom(first);
  return atom(
    (get) => get(base),
    (_get, set, value: Value) => {
      set(base, value);
      writeStored('sessionStorage', key, JSON.stringify(value));
    },
  );
}
