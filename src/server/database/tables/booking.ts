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
    /** When to erase the document number and birth date. Null once there is nothing to erase. */
    erase_at: Instant | null;
  };
  captchas: {
    /** A picture's `sid`, or the digest of a reCAPTCHA token that has been verified. */
    id: string;
    /** Empty for a token. */
    code: string;
    /** The digest of the one request that it lets through, and the hash of that request's order. */
    request: string | null;
    order_hash: string | null;
    expires_at: Instant;
  };
}
