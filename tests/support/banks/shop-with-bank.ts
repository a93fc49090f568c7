import { payCall } from '../../../src/contract/payment.ts';
import { createServer } from '../../../src/server/create-server.ts';
import { ownOrigin } from '../../../src/server/http/own-origin.ts';
import { configuredProviders } from '../../../src/server/payments/configured-providers.ts';
import { callbackPath } from '../../../src/server/payments/payment-routes.ts';
import { TestShop } from '../test-shop.ts';
import type { Visitor } from '../visitor.ts';
import type { BankCallback } from './stand-in.ts';

/** A shop that is set up as a real one is, by its environment, and has no sandbox. */
export class ShopWithBank extends TestShop {
  override async addServer(webFolder?: string) {
    const server = await createServer({
      db: this.db,
      clock: () => this.now,
      logTo: { write: (line) => this.logs.push(line) },
      env: this.env,
      providers: configuredProviders(this.env),
      webFolder,
    });
    await server.app.listen({ host: '127.0.0.1', port: 0 });
    this.servers.push({ ...server, origin: ownOrigin(server.app), ledger: undefined as never });
    return this.servers.at(-1)!;
  }

  /** All of a bank's callbacks go to one address. */
  notify(callback: BankCallback) {
    return notify(this.origin, this.bank.id, callback);
  }
}

/** Returns the status of the shop's answer. */
export async function notify(origin: string, providerId: number, { body, headers }: BankCallback) {
  const response = await fetch(origin + callbackPath(providerId), {
    method: 'POST',
    headers: { 'content-type': 'application/json; charset=utf-8', ...headers },
    body,
  });
  await response.arrayBuffer();
  return response.status;
}

export const payBy = (
  buyer: Visitor,
  hash: string,
  providerId: number,
  lang = 'en',
): Promise<any> => buyer.call(payCall, { hash, lang }, `/api/order/pay/${providerId}`);
