import { tokenCall } from '../../contract/setup.ts';
import { send } from './http.ts';
import { readStored, writeStored } from './storage.ts';

const KEY = 'parterre.token';

let remembered: string | undefined;
let asking: Promise<string> | undefined;

/** The token is the visitor's identity, so all tabs use the stored one. */
export const knownToken = (): string | undefined => readStored('localStorage', KEY) ?? remembered;

/** Where storage is blocked, the next page would not know the visitor or their cart. */
export const outlivesPage = (): boolean =>
  remembered === undefined || readStored('localStorage', KEY) !== null;

export function renewToken(): Promise<string> {
  asking ??= askForToken().finally(() => (asking = undefined));
  return asking;
}

async function askForToken(): Promise<string> {
  const old = knownToken();
  const { token } = await send(tokenCall, {}, { token: old });
  // Another tab may have got one meanwhile, and already hold seats with it.
  const stored = knownToken();
  remembered = stored !== undefined && stored !== old ? stored : token;
  writeStored('localStorage', KEY, remembered);
  return remembered;
}
