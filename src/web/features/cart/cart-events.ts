import useSWR from 'swr';
import { schemeCall } from '../../../contract/scheme.ts';
import { call } from '../../api/call.ts';
import type { CartLine } from '../../cart/cart.ts';
import { type EventDetails, toEventDetails } from '../../checkout/event.ts';
import { useLanguage } from '../../i18n/language.ts';

export interface CartEvents {
  /** Undefined until every line's event is known. */
  readonly events: readonly EventDetails[] | undefined;
  readonly error: unknown;
  readonly retry: () => unknown;
}

/** The events of these lines, for what each asks of its buyer. */
export function useCartEvents(lines: readonly CartLine[]): CartEvents {
  const lang = useLanguage();
  const hashes = [...new Set(lines.map(({ event }) => event.hash))];
  const { data, error, mutate } = useSWR(
    ['cart-events', lang, ...hashes],
    () => Promise.all(hashes.map((hash) => call(schemeCall, { hash, lang }).then(toEventDetails))),
    { keepPreviousData: true },
  );
  const known = data?.filter(({ hash }) => hashes.includes(hash));
  return { events: known?.length === hashes.length ? known : undefined, error, retry: mutate };
}
