import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type RequestListener,
  type Server,
} from 'node:http';
import { Server as TlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { DAY_MS } from '../../../src/server/clock.ts';

export interface BankRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}
export type Reply = [status: number, body: object];
export type Operation = 'create' | 'status' | 'cancel' | 'refund' | 'list';

export interface BankCallback {
  body: string;
  headers?: Record<string, string>;
}

export interface BankRefund {
  id: string;
  amount: number;
  state: 'pending' | 'succeeded' | 'failed';
  sent: any;
}

export interface BankCharge {
  id: string;
  account: string;
  amount: number;
  currency: string;
  state: 'open' | 'verifying' | 'paid' | 'failed';
  refunds: BankRefund[];
  /** The request that made it. */
  sent: any;
}

class Rejection extends Error {
  reply: Reply;

  constructor(why: string, reply: Reply) {
    super(why);
    this.reply = reply;
  }
}

export const refundedOf = ({ refunds }: BankCharge) =>
  refunds.reduce((sum, { state, amount }) => sum + (state === 'failed' ? 0 : amount), 0);

/** A bank on loopback, written from its documentation. It refuses what the real one would. */
export abstract class StandIn {
  origin = '';
  charges: BankCharge[] = [];
  /** Why requests were refused. A correct client leaves it empty. */
  rejections: string[] = [];
  /** `busy` turns a request away. `lost` carries it out, but the answer is a proxy's error page. */
  faults: Partial<Record<Operation, 'busy' | 'lost'>> = {};
  newRefundsAre: BankRefund['state'] = 'succeeded';
  /** What a browser gets at any of the bank's addresses. */
  page = '<!doctype html><title>Bank</title><link rel="icon" href="data:,">';
  clock = Date.now;
  #server?: Server;
  #replies = new Map<string, { body: string; reply: Reply; at: number }>();

  /** The settings that turn this bank on. */
  abstract get env(): Record<string, string>;
  abstract callbackFor(charge: BankCharge): BankCallback;
  /** About the charge's latest refund. */
  abstract refundCallbackFor(charge: BankCharge): BankCallback;
  protected abstract operationOf(request: BankRequest): Operation;
  protected abstract answer(operation: Operation, request: BankRequest): Reply;
  protected abstract failure(status: number, why: string): Reply;

  async listen(serve: (listener: RequestListener) => Server = createServer) {
    this.#server = serve((incoming, response) => {
      if (incoming.headers.accept?.includes('text/html')) {
        return void response.writeHead(200, { 'content-type': 'text/html' }).end(this.page);
      }
      void text(incoming).then((body) => {
        const { method, url, headers } = incoming;
        const request = { method: method!, url: new URL(url!, this.origin), headers, body };
        const fault = this.faults[this.operationOf(request)];
        const [status, answer] = fault === 'busy' ? this.failure(429, 'Busy') : this.#try(request);
        if (fault === 'lost') response.writeHead(504).end('<h1>Gateway Timeout</h1>');
        else
          response
            .writeHead(status, { 'content-type': 'application/json' })
            .end(JSON.stringify(answer));
      });
    });
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    const { port } = this.#server.address() as AddressInfo;
    this.origin = `${this.#server instanceof TlsServer ? 'https' : 'http'}://127.0.0.1:${port}`;
    return this;
  }

  close() {
    this.#server?.close().closeAllConnections();
  }

  get latest() {
    return this.charges.at(-1)!;
  }

  /** What the shop's account holds. */
  get balance() {
    const paid = this.charges.filter(({ state }) => state === 'paid');
    return paid.reduce((sum, charge) => sum + charge.amount - refundedOf(charge), 0);
  }

  refundInDashboard(charge: BankCharge, amount: number) {
    this.payBack(charge, amount, {});
  }

  #try(request: BankRequest): Reply {
    try {
      return this.answer(this.operationOf(request), request);
    } catch (error) {
      this.rejections.push((error as Error).message);
      return error instanceof Rejection ? error.reply : this.failure(400, 'Malformed');
    }
  }

  protected demand(condition: unknown, why: string, status = 400): asserts condition {
    if (!condition) throw new Rejection(why, this.failure(status, why));
  }

  protected open(
    charge: Pick<BankCharge, 'account' | 'amount' | 'currency' | 'sent'>,
    id: string = randomUUID(),
  ) {
    this.charges.push({ ...charge, id, state: 'open', refunds: [] });
    return this.latest;
  }

  /** An account sees only its own payments. */
  protected find(account: string, id: string | null | undefined) {
    const charge = this.charges.find((each) => each.id === id && each.account === account);
    this.demand(charge, 'No such payment', 404);
    return charge;
  }

  protected payBack(charge: BankCharge, amount: number, sent: unknown) {
    this.demand(charge.state === 'paid', 'The payment is not paid');
    this.demand(Number.isInteger(amount) && amount > 0, 'A refund is a positive sum');
    this.demand(amount <= charge.amount - refundedOf(charge), 'The refund exceeds what is left');
    charge.refunds.push({ id: randomUUID(), amount, state: this.newRefundsAre, sent });
    return charge.refunds.at(-1)!;
  }

  /** A key replays its first reply for a day, and after that starts a new operation. */
  protected idempotently(key: string, { body }: BankRequest, work: () => Reply): Reply {
    const first = this.#replies.get(key);
    if (first && this.clock() < first.at + DAY_MS) {
      this.demand(first.body === body, 'The key was used with another body');
      return first.reply;
    }
    const reply = work();
    this.#replies.set(key, { body, reply, at: this.clock() });
    return reply;
  }
}
