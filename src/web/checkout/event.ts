import type { Infer } from 'superstruct';
import type * as Wire from '../../contract/scheme.ts';
import type { CartEvent } from '../cart/cart.ts';

export type CardKind = 'bank-card' | 'youth-card';

/** What every booking screen knows of an event. */
export interface EventDetails extends CartEvent {
  readonly note: string;
  readonly infoAddress: string | null;
  readonly venue: string;
  readonly address: string;
  readonly durationMinutes: number | null;
  readonly age: number;
  readonly ticketLimit: number;
  /** The usual one first. */
  readonly cards: readonly CardKind[];
  readonly repeatsEmail: boolean;
  readonly hasParking: boolean;
  readonly hasNamedTickets: boolean;
  /** Some showing is announced, but not yet on sale. */
  readonly opensSoon: boolean;
  /** What a season ticket admits to. */
  readonly composition: readonly CompositionItem[];
  readonly consents: readonly Consent[];
}

export interface CompositionItem {
  readonly title: string;
  readonly venue: string;
  readonly address: string;
  readonly day: string;
  readonly time: string;
}

export interface Consent {
  readonly id: number;
  readonly text: string;
  readonly address: string | null;
  readonly required: boolean;
}

interface WireEvent {
  readonly action: Infer<typeof Wire.Action>;
  readonly action_str: readonly Infer<typeof Wire.CompositionLine>[];
  readonly checkboxList: readonly Infer<typeof Wire.Consent>[];
}

export function toConsent({ id, name, url, filling }: Infer<typeof Wire.Consent>): Consent {
  return { id, text: name, address: url, required: filling === 1 };
}

export function toEventDetails({ action, action_str, checkboxList }: WireEvent): EventDetails {
  const cards: CardKind[] = [];
  if (action.usenopushkarta || !action.usepushkarta) cards.push('bank-card');
  if (action.usepushkarta) cards.push('youth-card');
  return {
    id: action.action_id,
    hash: action.hash_id,
    title: action.action,
    seated: action.useseatsvg === 1,
    note: action.note,
    infoAddress: action.descript_url,
    venue: action.seatroot,
    address: action.address,
    durationMinutes: action.duration,
    age: action.age_from,
    ticketLimit: action.demquantlimit,
    cards,
    repeatsEmail: action.mailconfirm === 1,
    hasParking: action.showparking === 1,
    hasNamedTickets: action.writeticketname === 1,
    opensSoon: action.soon_on_sale === 1,
    composition: action_str.map((item) => ({
      title: item.str_action,
      venue: item.str_seatroot,
      address: item.str_address,
      day: item.str_day,
      time: item.str_time,
    })),
    consents: checkboxList.map(toConsent),
  };
}
