import useSWRImmutable from 'swr/immutable';
import { type Hall, parseScheme } from '../../../scheme-engine/model/index.ts';
import { download } from './http.ts';
import type { Reading } from './use-answer.ts';
import type { SchemeSource } from './stock.ts';

async function loadHall(source: SchemeSource): Promise<Hall> {
  const [svg, seats] = await Promise.all([download(source.svg), download(source.seat_numbers)]);
  const hall = parseScheme({
    ...source,
    svg: new TextDecoder().decode(svg),
    seat_numbers: new Uint8Array(seats),
  });
  const translated = <Area extends { floor: string }>(area: Area): Area => ({
    ...area,
    floor: source.floorNames[area.floor] ?? area.floor,
  });
  return {
    ...hall,
    sectors: hall.sectors.map(translated),
    standing: hall.standing.map(translated),
  };
}

/** The key is compared by content, so all showings in a hall share one parsed copy of it. */
export function useHall(source: SchemeSource | undefined): Omit<Reading<Hall>, 'outdated'> {
  const { data, error, mutate } = useSWRImmutable(
    source,
    async (key: SchemeSource) => ({ seats: key.seat_numbers, hall: await loadHall(key) }),
    // The default comparison would walk every seat.
    { compare: Object.is, keepPreviousData: true },
  );
  // A change of language only renames the sectors, and the map stays up meanwhile.
  const value = data?.seats === source?.seat_numbers ? data?.hall : undefined;
  return { value, error, refresh: () => mutate() };
}
