import type { Language } from '../../contract/languages.ts';
import type { Currency, Fee, Money } from '../../contract/money.ts';
import type { Card } from '../database/tables.ts';
import type { NamedHall } from '../halls/publish-hall.ts';
import type { Places } from '../inventory/stock.ts';
import type { Text } from '../language/text.ts';

/** Everything a shop sells, as its operator describes it. A key names a thing for good. */
export interface CatalogDescription {
  readonly shop: ShopDetails;
  readonly venues: Readonly<Record<string, VenueDetails>>;
  readonly halls: Readonly<Record<string, NamedHall>>;
  /** In the order in which the shop lists them. */
  readonly events: readonly EventDescription[];
}

export interface ShopDetails {
  readonly name: Text;
  /** The first is the default. */
  readonly languages: readonly [Language, ...Language[]];
  readonly currency: Currency;
  /** 15 when not given. */
  readonly holdMinutes?: number;
  readonly rules: readonly { readonly title: Text; readonly body: Text }[];
  readonly consents: readonly Consent[];
}

export interface Consent {
  /** Orders record the ids that their buyers accepted. */
  readonly id: number;
  readonly text: Text;
  readonly url?: Text;
  readonly required: boolean;
}

export interface VenueDetails {
  readonly name: Text;
  readonly address: Text;
  /** An IANA name, such as `Asia/Almaty`. */
  readonly timeZone: string;
}

/** `yyyy-mm-dd hh:mm` on the venue's clock. */
export type LocalTime = string;

export interface EventDetails {
  readonly title: Text;
  readonly summary: Text;
  readonly note?: Text;
  readonly infoUrl?: Text;
  readonly minutes?: number;
  readonly ageFrom: number;
  /** The most tickets for one showing that a visitor can have in their cart and unpaid orders. */
  readonly ticketLimit: number;
  readonly cards: readonly Card[];
  readonly repeatEmail?: boolean;
  /** For a subscription: the performances that one ticket admits to. */
  readonly composition?: readonly { readonly title: Text; readonly startsAt: LocalTime }[];
}

export interface EventDescription extends EventDetails {
  /** The event's name in addresses: `/scheme/{key}`. */
  readonly key: string;
  readonly venue: string;
  readonly showings: readonly ShowingDescription[];
}

export interface ShowingDescription {
  readonly key: string;
  readonly hall: string;
  readonly startsAt: LocalTime;
  /** By the names of the hall's zones. A zone with no price is not on sale. */
  readonly prices: Readonly<Record<string, PriceDescription>>;
  /** Places that are gone before the sale opens. Read only when the showing is first applied. */
  readonly soldElsewhere?: Places;
}

export interface PriceDescription {
  readonly category: Text;
  readonly price: Money;
  readonly fee?: Fee;
}
