import type { Call } from '../../contract/call.ts';
import { isRefusal } from './call-error.ts';
import { send } from './http.ts';
import { knownToken, renewToken } from './token.ts';

/** Makes a call of the contract. Throws a `Refusal` or a `NetworkFailure`. */
export async function call<Request, Answer>(
  definition: Call<Request, Answer>,
  request: NoInfer<Request>,
  path?: string,
): Promise<Answer> {
  if (definition.method === 'GET') return send(definition, request);
  try {
    return await send(definition, request, { path, token: knownToken() ?? (await renewToken()) });
  } catch (error) {
    if (!isRefusal(error, 'csrf-invalid')) throw error;
    return send(definition, request, { path, token: await renewToken() });
  }
}
