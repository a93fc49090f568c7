import { LRUCache } from 'lru-cache';
import { inBatches } from '../batches.ts';
import { PackedAnswer } from './packed-answer.ts';

const MAX_KEPT_BYTES = 20e6;
/** So many requests for one address at one moment are a crowd. */
export const CROWD = 8;
/** As long as the live stream gathers its changes for. It brings a map whatever this left out. */
export const CROWD_FRESH_MS = 100;

interface Latest {
  readonly packed: PackedAnswer;
  readonly servesUntil: number;
}

/**
 * For answers that are the same for everyone. Requests that wait together share one reading, which
 * starts after they all arrived. Only a crowd's reading also serves those who come just after it.
 */
export function sharedAnswers<Request extends { readonly url: string }>(
  answer: (request: Request) => Promise<unknown>,
): (request: Request) => PackedAnswer | Promise<PackedAnswer> {
  const latest = new LRUCache<string, Latest>({
    maxSize: MAX_KEPT_BYTES,
    sizeCalculation: ({ packed }, address) => packed.size + address.length,
  });
  const read = inBatches<Request, PackedAnswer>(async (requests) => {
    const [{ url }] = requests;
    const packed = PackedAnswer.of(await answer(requests[0]), latest.get(url)?.packed);
    const servesUntil = requests.length >= CROWD ? performance.now() + CROWD_FRESH_MS : 0;
    latest.set(url, { packed, servesUntil });
    return requests.map(() => ({ value: packed }));
  });
  return (request) => {
    const known = latest.get(request.url);
    return known && performance.now() < known.servesUntil
      ? known.packed
      : read(request.url, request);
  };
}
