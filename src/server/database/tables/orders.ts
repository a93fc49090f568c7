import type { Generated } from 'kysely';
import type { Language } from '../../../contract/languages.ts';
import type { Currency, Money } from '../../../contract/money.ts';
import type { Instant } from '../../clock.ts';
import type { Text } from '../../language/text.ts';
import type { Bit, Card, Json } from '../columns.ts';

export type OrderState = 'unpaid' | 'paid' | 'expired' | 'replaced';
export type Channel = 'online' | 'cash' | 'complimentary';

export interface OrdersTables {
  orders: {
    id: Generated<number>;
    hash: string;
    state: OrderState;
    visitor: string;
    /** Equal for requests that ask for the same thing. */
    fingerprint: string;
    language: Language;
    buyer_name: string;
    buyer_phone: string;
    buyer_email: string;
    car_number: string | null;
    /** Who sent the buyer, in the words of the link that they followed. */
    referral: string | null;
    /** Who was signed in. */
    customer_id: number | null;
    /** The subscription that pays for the tickets. */
    subscription_id: number | null;
    channel: Channel;
    /** 1 until named tickets have their visitors. Such an order cannot be paid. */
    awaits_names: Bit;
    consents: Json<number[]>;
    card: Card;
    promo_code: string | null;
    /** The customer whose bonuses the order spends and earns. */
    card_owner_id: number | null;
    /** When the buyer last asked for a lost link. */
    resent_at: Instant | null;
    total: Money;
    currency: Currency;
    created_at: Instant;
    expires_at: Instant;
    paid_at: Instant | null;
  };
  tickets: {
    id: Generated<number>;
    order_id: number;
    showing_id: number;
    seat_id: number;
    /** An index into the event's ticket types, as they were when the order was made. */
    ticket_type: number;
    /** How many people the ticket lets in. */
    admits: number;
    labels: Json;
    price: Money;
    fee: Money;
    /** The ticket's shares of the order's promo code and of the bonuses spent on it. */
    discount: Generated<Money>;
    bonus: Generated<Money>;
    /** What the door scans, and what the ticket's own link holds. Null until paid for. */
    code: string | null;
    hash: string | null;
    used_at: Instant | null;
    voided_at: Instant | null;
    /** The ticket's share of the bonuses that the order earned. */
    earned: Generated<Money>;
    /** The start that the buyer ordered for. Noted at payment, or at a postponement before it. */
    sold_for: Instant | null;
    /** The latest application to return the ticket. */
    return_id: number | null;
    /** What was paid back, at `voided_at`, for the ticket and its extras. */
    refunded: Generated<Money>;
    refund_reason: string | null;
    /** Null when no bank had a part in that. */
    refund_id: number | null;
  };
  /** Special offers that were added to tickets. An extra stands or falls with its ticket. */
  extras: {
    id: Generated<number>;
    order_id: number;
    ticket_id: number;
    offer_key: string;
    name: Json<Text>;
    price: Money;
  };
  /** Buyers' applications for a refund. */
  returns: {
    id: Generated<number>;
    order_id: number;
    /** The secret in the link that confirms the application. */
    hash: string;
    reason_id: number;
    reason: string;
    created_at: Instant;
    mailed_at: Instant;
    state: 'applied' | 'confirmed';
  };
}
