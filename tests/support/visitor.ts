import { assert, is } from 'superstruct';
import { clientInfoCall } from '../../src/contract/account.ts';
import { addressOf, type Call, TOKEN_HEADER } from '../../src/contract/call.ts';
import { cartListCall, cartUpdateCall } from '../../src/contract/cart.ts';
import { ERROR_CODES, ErrorAnswer } from '../../src/contract/errors.ts';
import { withoutSuffixes } from '../../src/contract/language-suffixes.ts';
import { orderViewCall } from '../../src/contract/order.ts';
import { createSchemeOrderCall } from '../../src/contract/create-order.ts';
import { payCall } from '../../src/contract/payment.ts';
import { mapCall, schemeCall } from '../../src/contract/scheme.ts';
import { tokenCall } from '../../src/contract/setup.ts';
import { isTaken } from '../../src/contract/taken-seats.ts';

/** A seat id, or a seat id and a quantity. */
type Wanted = number | [number, number];

export const BUYER = { fio: 'Li', phone: '+7 916 123-45-67', email: 'li@example.com' };

const ticketsOf = (wanted: Wanted[]) =>
  wanted.map((place) => {
    const [seat_id, quantity] = typeof place === 'number' ? [place, 1] : place;
    return { seat_id, quantity };
  });

export function reasonOf(body: unknown) {
  if (!is(body, ErrorAnswer)) throw new Error(`Not an error answer: ${JSON.stringify(body)}`);
  return Object.entries(ERROR_CODES).find(([, code]) => code === body.errorCode)?.[0];
}

/** How many of the calls succeeded, and how many were refused for each reason. */
export async function outcomesOf(calls: Promise<unknown>[]) {
  const counts: Record<string, number> = {};
  for (const result of await Promise.allSettled(calls)) {
    const outcome = result.status === 'fulfilled' ? 'ok' : result.reason.message;
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

/**
 * A buyer looking at one showing, over real HTTP. Every answer is checked against the contract, and
 * a refusal is thrown with its reason as the message.
 */
export class Visitor {
  server: { origin: string };
  token = '';
  /** The account session that it was last given. */
  sessionId = '';
  headers: Record<string, string> = {};
  event = '';
  eventId = 0;
  showingId = 0;
  consents: number[] = [];

  constructor(server: { origin: string }) {
    this.server = server;
  }

  static async arrive(server: { origin: string }, event = 'play', showing = 0) {
    const visitor = new Visitor(server);
    await visitor.renewToken();
    await visitor.open(event, showing);
    return visitor;
  }

  async call<Answer>(call: Call<any, Answer>, request: any, path = call.path): Promise<Answer> {
    const isPost = call.method === 'POST';
    const response = await fetch(this.server.origin + (isPost ? path : addressOf(call, request)), {
      method: call.method,
      headers: { [TOKEN_HEADER]: this.token, 'content-type': 'application/json', ...this.headers },
      body: isPost ? JSON.stringify(request) : undefined,
    });
    const body = await response.json();
    if (!response.ok) throw Object.assign(new Error(reasonOf(body)), body);
    const answer = withoutSuffixes(call, body);
    assert(answer, call.answer);
    this.sessionId = body?.sessionId ?? this.sessionId;
    return answer;
  }

  async renewToken() {
    this.token = (await this.call(tokenCall, {})).token;
  }

  clientInfo(sessionId = this.sessionId) {
    return this.call(clientInfoCall, { sessionId, lang: 'en' });
  }

  async open(event: string, showing = 0) {
    const scheme = await this.call(schemeCall, { hash: event });
    this.event = event;
    this.eventId = scheme.action.action_id;
    this.showingId = scheme.calendar[showing].calendar_id;
    this.consents = scheme.checkboxList.filter(({ filling }) => filling).map(({ id }) => id);
  }

  map(lang = 'en') {
    return this.call(mapCall, { hash: this.event, calendar_id: this.showingId, lang });
  }

  async takenSeats() {
    const taken = Buffer.from((await this.map()).taken, 'base64');
    return Array.from({ length: taken.length * 8 }, (_, seat) => seat).filter((seat) =>
      isTaken(taken, seat),
    );
  }

  async standingLeft(seatId: number) {
    return (await this.map()).seat_stand.find(({ seat_id }) => seat_id === seatId)?.quant;
  }

  hold(...wanted: Wanted[]) {
    const tickets = ticketsOf(wanted).map((place) => ({ ...place, calendar_id: this.showingId }));
    return this.call(cartUpdateCall, { lang: 'en', tickets });
  }

  cart(lang = 'en') {
    return this.call(cartListCall, { lang });
  }

  async heldIds() {
    return (await this.cart()).data.map(({ seat_id }) => seat_id);
  }

  orderRequest(wanted: Wanted[], changes = {}) {
    return {
      lang: 'en',
      action_id: this.eventId,
      calendarId: this.showingId,
      tickets: ticketsOf(wanted),
      checkboxList: this.consents.map((id) => ({ id, checked: true })),
      ...BUYER,
      ...changes,
    };
  }

  async order(wanted: Wanted[], changes = {}) {
    return (await this.call(createSchemeOrderCall, this.orderRequest(wanted, changes))).hash;
  }

  view(hash: string, lang = 'en') {
    return this.call(orderViewCall, { hash, lang });
  }

  /** Returns the address of the bank's page. */
  async pay(hash: string, lang = 'en') {
    const { urnPay, creditCompanyId } = await this.view(hash);
    return (await this.call(payCall, { hash, lang }, urnPay[creditCompanyId!])).bankUrl;
  }

  /** Presses a button on the bank's page, and returns where the bank sends the buyer. */
  async decide(bankUrl: string, decision: 'paid' | 'declined') {
    const response = await fetch(this.server.origin + new URL(bankUrl).pathname, {
      method: 'POST',
      body: new URLSearchParams({ decision }),
      redirect: 'manual',
    });
    return response.headers.get('location');
  }

  async buy(wanted: Wanted[], changes = {}) {
    const hash = await this.order(wanted, changes);
    await this.decide(await this.pay(hash), 'paid');
    return this.view(hash);
  }
}
