import type { AnswerOf } from '../../../contract/call.ts';
import { schemeCall } from '../../../contract/scheme.ts';
import { type Showing, toShowing } from '../../api/showing.ts';
import { type Reading, useAnswer } from '../../api/use-answer.ts';
import { useLanguage } from '../../i18n/language.ts';

export type PaymentKind = 'bank-card' | 'youth-card';

export interface SeatedEvent {
  readonly id: number;
  readonly hash: string;
  readonly title: string;
  readonly note: string;
  readonly infoAddress: string | null;
  readonly venue: string;
  readonly address: string;
  readonly durationMinutes: number | null;
  readonly age: number;
  readonly ticketLimit: number;
  readonly hasHall: boolean;
  /** The usual one first. */
  readonly paymentKinds: readonly PaymentKind[];
  readonly repeatsEmail: boolean;
  readonly showings: readonly ShowingOnSale[];
  /** What a subscription admits to. */
  readonly composition: readonly CompositionItem[];
  readonly consents: readonly Consent[];
}

export interface ShowingOnSale extends Showing {
  readonly ticketsLeft: number;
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

function toEvent({ action, ...rest }: AnswerOf<typeof schemeCall>): SeatedEvent {
  const paymentKinds: PaymentKind[] = [];
  if (action.usenopushkarta || !action.usepushkarta) paymentKinds.push('bank-card');
  if (action.usepushkarta) paymentKinds.push('youth-card');
  return {
    id: action.action_id,
    hash: action.hash_id,
    title: action.action,
    note: action.note,
    infoAddress: action.descript_url,
    venue: action.seatroot,
    address: action.address,
    durationMinutes: action.duration,
    age: action.age_from,
    ticketLimit: action.demquantlimit,
    hasHall: action.useseatsvg === 1,
    paymentKinds,
    repeatsEmail: action.mailconfirm === 1,
    showings: rest.calendar.map((item) => ({ ...toShowing(item), ticketsLeft: item.quant })),
    composition: rest.action_str.map((item) => ({
      title: item.str_action,
      venue: item.str_seatroot,
      address: item.str_address,
      day: item.str_day,
      time: item.str_time,
    })),
    consents: rest.checkboxList.map(({ id, name, url, filling }) => ({
      id,
      text: name,
      address: url,
      required: filling === 1,
    })),
  };
}

export function useEvent(hash: string): Reading<SeatedEvent> {
  return useAnswer(schemeCall, { hash, lang: useLanguage() }, toEvent);
}
