import type { Generated } from 'kysely';
import type { Language } from '../../../contract/languages.ts';
import type { Currency, Money } from '../../../contract/money.ts';
import type { Instant } from '../../clock.ts';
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
    /** Who was signed in. */
    customer_id: number | null;
    /** The subscription that pays for the tickets. */
    subscription_id: number | null;
    channel: Channel;
    /** 1 until named tickets have their visitors. Such an order cannot be paid. */
    awaits_names: Bit;
    consents: Json<number[]>;
    card: Card;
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
  };
}
