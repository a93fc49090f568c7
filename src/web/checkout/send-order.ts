import type { BuyerForm } from '../../contract/buyer.ts';
import { toFlag } from '../../contract/call.ts';
import type { CaptchaProof } from '../../contract/captcha.ts';
import { createOrderCall, createSchemeOrderCall } from '../../contract/create-order.ts';
import { type CrmClient, REFERRAL_MAX_LENGTH } from '../../contract/crm-client.ts';
import type { Money } from '../../contract/money.ts';
import { eventPath } from '../../contract/pages.ts';
import type { Account } from '../api/account.ts';
import { call } from '../api/call.ts';
import { referral } from '../api/referral.ts';
import { type CartLine, linesByShowing } from '../cart/cart.ts';
import { ticketToWire } from '../cart/holds.ts';
import { currentLanguage } from '../i18n/language.ts';
import { fullNameOf } from './buyer-draft.ts';

export interface OrderDraft {
  readonly lines: readonly CartLine[];
  readonly buyer: BuyerForm;
  readonly consents: { id: number; checked: boolean }[];
  readonly youthCard: boolean;
  readonly account: Account | undefined;
  readonly subscriptionId: number | undefined;
  readonly total: Money;
}

/** Resolves to the order's hash. If only the answer was lost, a repeat finds the same order. */
export async function sendOrder(order: OrderDraft, proof: CaptchaProof): Promise<string> {
  const { lines } = order;
  const [{ event, showing }, ...others] = linesByShowing(lines);
  const checkout = {
    lang: currentLanguage(),
    ...order.buyer,
    ...proof,
    checkboxList: order.consents,
    usepushkarta: toFlag(order.youthCard),
    demsumma: order.total,
    crmClient: toCrmClient(order),
  };
  const created =
    event.seated && others.length === 0
      ? call(createSchemeOrderCall, {
          ...checkout,
          action_id: event.id,
          calendarId: showing.id,
          tickets: lines.map(ticketToWire),
        })
      : call(createOrderCall, { ...checkout, hash: event.hash, data: lines.map(toDataLine) });
  return (await created).hash;
}

const toCrmClient = ({ account, subscriptionId }: OrderDraft): CrmClient => ({
  REFERRAL: referral().slice(0, REFERRAL_MAX_LENGTH),
  CRMFAN_ID: account?.id,
  CRMFAN_HASH_ID: account?.hashId,
  CRMFAN_CARD_CODE: account?.cardCode,
  CRMFAN_FIO: account && fullNameOf(account.profile),
  subscritId: subscriptionId,
});

function toDataLine({ event, showing, hall, seatId, ticketType, quantity, price }: CartLine) {
  return {
    actionId: event.id,
    actionHashId: event.hash,
    day: showing.day,
    time: showing.time,
    calendarId: showing.id,
    hall,
    ...(event.seated ? { seatId } : { zoneId: seatId }),
    categoryId: ticketType.id,
    quantity,
    price: price.total,
    sum: price.total * quantity,
    url: eventPath(event, showing),
  };
}
