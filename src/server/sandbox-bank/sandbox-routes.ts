import formbody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import { enums, is, type } from 'superstruct';
import { SECOND_MS } from '../clock.ts';
import { ownOrigin } from '../http/own-origin.ts';
import { callbackPath } from '../payments/payment-routes.ts';
import { Refusal } from '../refusal.ts';
import { renderBankPage } from './bank-page.ts';
import { BANK_STYLES } from './bank-styles.ts';
import type { Charge, Ledger } from './ledger.ts';
import { SANDBOX_PATH, SANDBOX_PROVIDER_IDS } from './sandbox-provider.ts';

const CHARGE_PATH = `${SANDBOX_PATH}/:id(^[0-9a-f]+$)`;
const STYLES_PATH = `${SANDBOX_PATH}/styles.css`;
const Form = type({ decision: enums(['paid', 'declined'] as const) });

/** The bank's side: its page, and its callback to the shop. Register it as a plugin. */
export async function sandboxRoutes(
  app: FastifyInstance,
  { ledger }: { ledger: Ledger },
): Promise<void> {
  await app.register(formbody);

  async function chargeById(id: string): Promise<Charge> {
    const charge = await ledger.find(id);
    if (!charge) throw new Refusal('not-found');
    return charge;
  }

  async function callBack({ id, card }: Charge): Promise<void> {
    const answer = await fetch(ownOrigin(app) + callbackPath(SANDBOX_PROVIDER_IDS[card]), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ charge: id }),
      signal: AbortSignal.timeout(5 * SECOND_MS),
    });
    await answer.arrayBuffer();
  }

  app.get(STYLES_PATH, async (_, reply) => reply.type('text/css').send(BANK_STYLES));

  app.get<{ Params: { id: string } }>(CHARGE_PATH, async ({ params }, reply) => {
    const page = renderBankPage(await chargeById(params.id), STYLES_PATH);
    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-store').send(page);
  });

  app.post<{ Params: { id: string } }>(CHARGE_PATH, async ({ params, body, log }, reply) => {
    if (!is(body, Form)) throw new Refusal('bad-request', { field: 'decision' });
    const charge = await chargeById(params.id);
    await ledger.decide(charge.id, body.decision);
    // A lost callback loses nothing: the shop also asks by itself.
    await callBack(charge).catch((err: unknown) => log.warn({ err }, 'A callback was lost'));
    return reply.redirect(charge.return_path, 303);
  });
}
