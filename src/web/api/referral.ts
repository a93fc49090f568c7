import { readStored, writeStored } from './storage.ts';

const KEY = 'parterre.referral';

const arrivedWith = new URLSearchParams(location.search).get('referral');

/** The order is made several pages, and perhaps page loads, after the link that names its source. */
export function keepReferral(): void {
  if (arrivedWith) writeStored('sessionStorage', KEY, arrivedWith);
}

export const referral = (): string => arrivedWith || (readStored('sessionStorage', KEY) ?? '');
