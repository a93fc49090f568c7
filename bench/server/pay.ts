import { payCall } from '../../src/contract/payment.ts';
import { type Client, jsonOf, succeeded } from './client.ts';

const SANDBOX_CARD = '1';

/** Goes to the sandbox bank and presses Pay. */
export async function payInSandbox(client: Client, hash: string, token: string): Promise<void> {
  const path = payCall.path.replace(':bank', SANDBOX_CARD);
  const { bankUrl } = jsonOf<{ bankUrl: string }>(await client.post(path, { hash }, token));
  succeeded(await client.post(new URL(bankUrl).pathname, { decision: 'paid' }));
}
