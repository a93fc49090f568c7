import type { Showing } from '../api/showing.ts';

export type NoShowing =
  'soon' | 'sold-out' | 'not-available-day' | 'not-available-session' | 'choose-time';

export interface Choice<S extends Showing> {
  readonly day?: string;
  /** The showing, or why there is none. */
  readonly showing: S | NoShowing;
}

/** The showing that an address means: the only one that fits as much as the address says. */
export function chooseShowing<S extends Showing>(
  { showings, opensSoon }: { readonly showings: readonly S[]; readonly opensSoon?: boolean },
  day?: string,
  time?: string,
): Choice<S> {
  if (showings.length === 0) return { showing: opensSoon ? 'soon' : 'sold-out' };
  const ofDay = showings.filter((showing) => day === undefined || showing.day === day);
  if (ofDay.length === 0) return { showing: 'not-available-day' };
  // Some messengers escape the colon of a link.
  const wanted = time?.replace(/%3a/i, ':');
  const fitting = ofDay.filter((showing) => wanted === undefined || showing.time === wanted);
  if (fitting.length === 0) return { day, showing: 'not-available-session' };
  if (fitting.length === 1) return { day: fitting[0].day, showing: fitting[0] };
  const isOneDay = fitting.every((showing) => showing.day === fitting[0].day);
  return { day: isOneDay ? fitting[0].day : undefined, showing: 'choose-time' };
}
