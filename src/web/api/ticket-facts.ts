import type { PlaceLabels } from '../../../scheme-engine/model/index.ts';
import {
  RETURN_STATUS_ID,
  type ReturnStatus,
  type TicketFacts as Wire,
} from '../../contract/return.ts';

/** What the order's page and the return's page both know of a ticket. */
export interface TicketFacts {
  readonly id: number;
  readonly place: PlaceLabels;
  /** The price category and the ticket type. */
  readonly kind: string;
  readonly visitor: string | null;
  readonly extras: readonly string[];
  readonly status: ReturnStatus;
  readonly used: boolean;
}

export function nameOf<Name extends string>(
  codes: Record<Name, number>,
  code: number | null,
): Name | undefined {
  return (Object.keys(codes) as Name[]).find((name) => codes[name] === code);
}

export const toTicketFacts = (wire: Wire): TicketFacts => ({
  id: wire.id,
  place: { sector: wire.sector, row: wire.rowname, seat: wire.seat },
  kind: [wire.category, wire.typename].filter(Boolean).join(' · '),
  visitor: wire.personname,
  extras: wire.extras,
  status: nameOf(RETURN_STATUS_ID, wire.status_id)!,
  used: wire.used,
});

export const isReturned = ({ status }: TicketFacts): boolean =>
  status === 'confirmed' || status === 'refunded';
