/** An event at a date and time. `day` is `dd.mm.yyyy` and `time` is `hh:mm`, at the venue. */
export interface Showing {
  readonly id: number;
  readonly day: string;
  readonly time: string;
}

export function toShowing(wire: {
  calendar_id: number;
  event_day: string;
  event_time: string;
}): Showing {
  return { id: wire.calendar_id, day: wire.event_day, time: wire.event_time };
}

/** The parts of /scheme/{hash}/{day?}/{time?}. */
export type SchemeAddress = { hash: string; day?: string; time?: string };
