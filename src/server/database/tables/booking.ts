import type { Instant } from '../../clock.ts';

export interface BookingTables {
  /** Who a named ticket is for. What its event does not ask is null. */
  ticket_holders: {
    ticket_id: number;
    surname: string;
    name: string;
    middle_name: string;
    age: number | null;
    /** `dd.mm.yyyy`. */
    birth_date: string | null;
    document_type: number | null;
    document_number: string | null;
    /** An ISO 3166 code. */
    country: string | null;
    region_id: number | null;
    /** The showing's start as last seen. Null once the document and birth date are erased. */
    needed_until: Instant | null;
  };
  captchas: {
    sid: string;
    code: string;
    /** The digest of the one request that it lets through, and the hash of that request's order. */
    request: string | null;
    order_hash: string | null;
    expires_at: Instant;
  };
}
