import type { Point } from './geometry.ts';
import { HallError } from './hall-error.ts';
import type { Hall, SeatId } from './hall.ts';
import { packSeats, unpackSeats } from './packed-seats.ts';

/** A hall in the four parts in which it is stored and sent. */
export interface Scheme {
  readonly svg: string;
  readonly sectors: readonly SchemeSector[];
  readonly seat_numbers: Uint8Array;
  readonly seat_stand: readonly SchemeStanding[];
}

export interface SchemeSector {
  readonly name: string;
  /** How many of the packed rows are this sector's, counting on from the sector before. */
  readonly rows: number;
}

export interface SchemeStanding {
  readonly seat_id: SeatId;
  readonly seat_name: string;
  /** The price zone. */
  readonly cat: number;
  /** The capacity. */
  readonly limit: number;
  readonly outline: readonly Point[];
}

export function toScheme(hall: Hall): Scheme {
  return {
    svg: hall.backdrop,
    sectors: hall.sectors.map(({ name, rowCount }) => ({ name, rows: rowCount })),
    seat_numbers: packSeats(hall),
    seat_stand: hall.standing.map((area, i) => ({
      seat_id: hall.seats.count + i,
      seat_name: area.name,
      cat: area.zone,
      limit: area.capacity,
      outline: area.outline,
    })),
  };
}

export function parseScheme(scheme: Scheme): Hall {
  const { floors, ...plan } = unpackSeats(scheme.seat_numbers);
  let rowsTaken = 0;
  const sectors = scheme.sectors.map(({ name, rows }, i) => {
    rowsTaken += rows;
    return { name, floor: floors[i] ?? '', firstRow: rowsTaken - rows, rowCount: rows };
  });
  if (rowsTaken !== plan.rows.label.length) {
    throw new HallError('scheme-mismatch', 'The sectors and the seats belong to different halls.');
  }
  const standing = scheme.seat_stand.map((area, i) => ({
    name: area.seat_name,
    floor: floors[sectors.length + i] ?? '',
    capacity: area.limit,
    zone: area.cat,
    outline: area.outline,
  }));
  return { ...plan, backdrop: scheme.svg, sectors, standing };
}
