import { type Infer, nullable, partial, size, string, type, union } from 'superstruct';
import { Id, Typed } from './call.ts';

export const REFERRAL_MAX_LENGTH = 100;

/** What an order says of its buyer. It authorises nothing, and an empty field says nothing. */
export const CrmClient = partial(
  type({
    /** Who sent the buyer. It is kept with the order, for the sales export. */
    REFERRAL: nullable(size(string(), 0, REFERRAL_MAX_LENGTH)),
    /** Client info's `id`, `hashId` and `cardCode`. Another's make the order a guest's. */
    CRMFAN_ID: nullable(union([Id, Typed])),
    CRMFAN_HASH_ID: nullable(Typed),
    CRMFAN_CARD_CODE: nullable(Typed),
    /** The buyer's name, in a shop whose form does not ask for one. */
    CRMFAN_FIO: nullable(Typed),
    /** The subscription to pay with, which must belong to whoever is signed in. */
    subscritId: nullable(Id),
  }),
);
export type CrmClient = Infer<typeof CrmClient>;
