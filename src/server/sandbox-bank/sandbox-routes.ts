import formbody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import { enums, pattern, string, type } from 'superstruct';
import { SECOND_MS } from '../clock.ts';
import { ownOrigin } from '../http/own-origin.ts';
import { parseRequest } from '../http/route.ts';
import { callbackPath } from '../payments/payment-routes.ts';
import { Refusal } from '../refusal.ts';
import { renderBankPage, SCRIPT_PATH, STYLES_PATH } from './bank-page.ts';
import { BANK_STYLES } from './bank-styles.ts';
import type { Charge, Decision, Ledger } from './ledger.ts';
import { SANDBOX_PATH, wayOf } from './sandbox-provider.ts';
import { WALLET_SCRIPT } from './wallet-script.ts';

const CHARGE_PATH = `${SANDBOX_PATH}/:id(^[0-9a-f]+$)`;

/** What each button of the bank's page decides, and how many times the bank then calls the shop. */
const BUTTONS = {
  paid: { decision: 'paid', callbacks: 1 },
  declined: { decision: 'declined', callbacks: 1 },
  delayed: { decision: 'delayed', callbacks: 1 },
  repeated: { decision: 'paid', callbacks: 10 },
  silent: { decision: 'paid', callbacks: 0 },
} satisfies Record<string, { decision: Decision; callbacks: number }>;

const DecisionForm = type({ decision: enums(Object.keys(BUTTONS) as (keyof typeof BUTTONS)[]) });
const CheckoutForm = type({ charge: pattern(string(), /^[\da-f]{32}$/) });

/** The bank's side: its pages, and its callback to the shop. Register it as a plugin. */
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

  async function callBack({ id, provider_id }: Charge): Promise<void> {
    const answer = await fetch(ownOrigin(app) + callbackPath(provider_id), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ charge: id }),
      signal: AbortSignal.timeout(5 * SECOND_MS),
    });
    await answer.arrayBuffer();
  }

  app.get(STYLES_PATH, async (_, reply) => reply.type('text/css').send(BANK_STYLES));
  app.get(SCRIPT_PATH, async (_, reply) => reply.type('text/javascript').send(WALLET_SCRIPT));

  app.post(SANDBOX_PATH, async ({ body }, reply) =>
    reply.redirect(`${SANDBOX_PATH}/${parseRequest(body, CheckoutForm).charge}`, 303),
  );

  app.get<{ Params: { id: string } }>(CHARGE_PATH, async ({ params }, reply) => {
    const page = renderBankPage(await chargeById(params.id));
    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-store').send(page);
  });

  app.post<{ Params: { id: string } }>(CHARGE_PATH, async ({ params, body, log }, reply) => {
    const { decision, callbacks } = BUTTONS[parseRequest(body, DecisionForm).decision];
    const charge = await chargeById(params.id);
    await ledger.decide(charge.id, decision);
    // A lost callback loses nothing: the shop also asks by itself.
    await Promise.all(Array.from({ length: callbacks }, () => callBack(charge))).catch(
      (err: unknown) => log.warn({ err }, 'A callback was lost'),
    );
    return reply.redirect(pathAfter(charge, decision), 303);
  });
}

/** Banks differ in where they send the buyer, and so do the sandbox's ways to pay. */
function pathAfter(charge: Charge, decision: Decision): string {
  const way = wayOf(charge);
  if (way === 'qr') return `${SANDBOX_PATH}/${charge.id}`;
  if (decision !== 'declined') return charge.success_path;
  return way === 'redirect' ? charge.back_path : charge.fail_path;
}
