import { useEffect, useState } from 'react';
import { is } from 'superstruct';
import { useSearchParams } from 'wouter';
import { readStored, writeStored } from '../../api/storage.ts';
import { Filters, NO_FILTERS } from './filters.ts';

const KEY = 'parterre.filters';

function readSaved(): Filters {
  try {
    const saved: unknown = JSON.parse(readStored('localStorage', KEY) ?? '');
    return is(saved, Filters) ? saved : NO_FILTERS;
  } catch {
    return NO_FILTERS;
  }
}

/** Outlives the screen, so that a browser without storage keeps its filters too. */
let saved = readSaved();

function save(filters: Filters): void {
  saved = filters;
  writeStored('localStorage', KEY, JSON.stringify(filters));
}

/** The saved filters. `reset=1` in the address clears them, and `sub=1` stands for one of them. */
export function useFilters(): [Filters, (changes: Partial<Filters>) => void] {
  const [query, setQuery] = useSearchParams();
  const [filters, setFilters] = useState(() => {
    const kept = query.get('reset') === '1' ? NO_FILTERS : saved;
    return { ...kept, bySubscription: kept.bySubscription || query.get('sub') === '1' };
  });

  useEffect(() => {
    save(filters);
  }, [filters]);

  const { bySubscription } = filters;
  useEffect(() => {
    const wanted = new URLSearchParams(query);
    wanted.delete('reset');
    if (bySubscription) wanted.set('sub', '1');
    else wanted.delete('sub');
    if (wanted.toString() !== query.toString()) setQuery(wanted, { replace: true });
  }, [bySubscription, query, setQuery]);

  return [filters, (changes) => setFilters((before) => ({ ...before, ...changes }))];
}
