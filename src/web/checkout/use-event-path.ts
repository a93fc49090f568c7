import { useSearchParams } from 'wouter';
import { eventPath } from '../../contract/pages.ts';

/** `eventPath` for moves within an event, which keep the wish to pay by subscription. */
export function useEventPath(): typeof eventPath {
  const [query] = useSearchParams();
  return (event, when) => eventPath(event, when) + (query.get('sub') === '1' ? '?sub=1' : '');
}
