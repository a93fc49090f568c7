import type { Hall } from './hall.ts';

/** Computes something of a hall on first use, and forgets it with the hall. */
export function oncePerHall<T>(compute: (hall: Hall) => T): (hall: Hall) => T {
  const known = new WeakMap<Hall, T>();
  return (hall) => {
    const value = known.get(hall) ?? compute(hall);
    known.set(hall, value);
    return value;
  };
}
