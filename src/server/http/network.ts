import ipaddr from 'ipaddr.js';

/** What limits count by: an IPv4 address, or the /64 that one IPv6 line is given. Not this machine. */
export function networkOf(ip: string): string | undefined {
  if (!ipaddr.isValid(ip)) return 'unknown';
  const address = ipaddr.process(ip);
  if (address.range() === 'loopback') return undefined;
  return address.toByteArray().slice(0, 8).join('.');
}
