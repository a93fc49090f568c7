import type { EventDescription, ShopDetails, VenueDetails } from '../catalog/description/index.ts';
import type { Instant } from '../clock.ts';

export const BOOKING_SHOP: Partial<ShopDetails> = {};
export const BOOKING_VENUES: Record<string, VenueDetails> = {};

/** The demo's events that show the ways of booking from a table. */
export const bookingEvents = (_now: Instant): EventDescription[] => [];
