import type { Card } from '../../database/columns.ts';
import { type Environment, listIn, originIn, SettingError } from '../../settings.ts';

export type Credentials = readonly [string, string];

/** Undefined if neither is set. */
export function credentialsIn(
  env: Environment,
  prefix: string,
  names: readonly [string, string],
): Credentials | undefined {
  const variables = names.map((name) => `${prefix}_${name}`);
  const [first, second] = variables.map((variable) => env[variable]);
  if (first && second) return [first, second];
  if (first || second) throw new SettingError(`Set both ${variables.join(' and ')}, or neither.`);
  return undefined;
}

/** The shop's account at a bank for each card. The youth card's is never the bank cards'. */
export function accountsIn(
  env: Environment,
  bank: string,
  names: readonly [string, string],
): Partial<Record<Card, Credentials>> {
  const accounts = {
    bank: credentialsIn(env, bank, names),
    youth: credentialsIn(env, `${bank}_YOUTH`, names),
  };
  if (accounts.youth && accounts.youth[0] === accounts.bank?.[0]) {
    throw new SettingError(`${bank}_YOUTH_${names[0]} must name an account of its own.`);
  }
  return accounts;
}

/** Credentials go to this address, so plain HTTP is for this machine only. */
export function apiOriginIn(env: Environment, name: string, usual: string): string {
  const origin = originIn(name, env[name] ?? usual);
  checkEncrypted(name, origin);
  return origin;
}

export function checkEncrypted(name: string, address: string): void {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol === 'https:') return;
  if (url?.protocol === 'http:' && ['127.0.0.1', '[::1]', 'localhost'].includes(url.hostname))
    return;
  throw new SettingError(`${name} takes an address that begins with https://.`);
}

/**
 * The ways to pay that buyers are offered, by default the first. The rest stay set up, since their
 * earlier payments may still need checking or refunding.
 */
export function waysIn(env: Environment, name: string, known: readonly string[]): Set<string> {
  const ways = listIn(env[name] ?? known[0]).filter((way) => way !== 'none');
  if (ways.every((way) => known.includes(way))) return new Set(ways);
  throw new SettingError(`${name} takes any of ${known.join(', ')}, or none.`);
}

export function codeIn(env: Environment, name: string, highest: number): number | undefined {
  if (env[name] === undefined) return undefined;
  const code = Number(env[name]);
  if (Number.isInteger(code) && code >= 1 && code <= highest) return code;
  throw new SettingError(`${name} takes a number from 1 to ${highest}.`);
}
