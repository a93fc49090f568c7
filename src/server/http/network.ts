import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { type Environment, listIn, SettingError } from '../settings.ts';

export function proxiesIn({ TRUST_PROXY }: Environment): string[] {
  const proxies = listIn(TRUST_PROXY);
  const isAddress = (proxy: string): boolean => isIP(proxy.replace(/\/\d+$/, '')) !== 0;
  if (proxies.every(isAddress)) return proxies;
  throw new SettingError(
    'TRUST_PROXY takes the addresses of proxies, such as 127.0.0.1 or 10.0.0.0/8.',
  );
}

/** What limits count by: an IPv4 address, or the /64 that one IPv6 line is given. Not this machine. */
export function networkOf(ip: string): string | undefined {
  if (!ipaddr.isValid(ip)) return 'unknown';
  const address = ipaddr.process(ip);
  if (address.range() === 'loopback') return undefined;
  return address.toByteArray().slice(0, 8).join('.');
}
