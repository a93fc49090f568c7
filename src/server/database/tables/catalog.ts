import type { Generated } from 'kysely';
import type { Instant } from '../../clock.ts';
import type { Bit, Json } from '../columns.ts';

export type Purpose = 'demo' | 'shop' | 'moved';

export interface CatalogTables {
  /** One row. */
  shop: {
    token_secret: string;
    purpose: Purpose | null;
    catalog_version: number;
    details: Json | null;
  };
  halls: { hash: string; layout: Json };
  hall_files: { hall_hash: string; name: string; identity: Buffer; br: Buffer; gzip: Buffer };
  images: { hash: string; type: string; body: Buffer };
  venues: { key: string; details: Json };
  events: {
    id: Generated<number>;
    key: string;
    venue_key: string;
    listed: Bit;
    position: number;
    details: Json;
  };
  showings: {
    id: Generated<number>;
    event_id: number;
    key: string;
    hall_hash: string;
    starts_at: Instant;
    /** Set by staff, and kept when the catalog is applied again. */
    postponed_to: Instant | null;
    cancelled: Generated<Bit>;
    listed: Bit;
    terms: Json;
  };
}
