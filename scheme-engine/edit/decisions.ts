import type { Edit } from './edit.ts';

/** The parts of a mapping that staff change. Only the import knows what label rules say. */
export interface Decisions {
  readonly seats?: readonly string[];
  readonly notSeats?: readonly string[];
  readonly labels?: object;
  readonly confirmed?: boolean;
  readonly edits?: readonly Edit[];
}

export function withEdit<Mapping extends Decisions>(mapping: Mapping, edit: Edit): Mapping {
  return { ...mapping, edits: [...(mapping.edits ?? []), edit] };
}

export function withoutEdit<Mapping extends Decisions>(mapping: Mapping, edit: Edit): Mapping {
  return { ...mapping, edits: mapping.edits?.filter((other) => other !== edit) };
}

/** Other seats get other labels, which nobody has checked yet. */
export function withShapeKind<Mapping extends Decisions>(
  mapping: Mapping,
  kind: string,
  areSeats: boolean,
): Mapping {
  const listed = (kinds: readonly string[] | undefined, belongs: boolean): string[] => [
    ...(kinds ?? []).filter((other) => other !== kind),
    ...(belongs ? [kind] : []),
  ];
  return {
    ...mapping,
    seats: listed(mapping.seats, areSeats),
    notSeats: listed(mapping.notSeats, !areSeats),
    confirmed: false,
  };
}

export function withLabels<Mapping extends Decisions>(
  mapping: Mapping,
  labels: Mapping['labels'],
): Mapping {
  return { ...mapping, labels, confirmed: false };
}

/** Records the rules that were checked, since a touched-up drawing may propose others first. */
export function confirmed<Mapping extends Decisions>(
  mapping: Mapping,
  firstProposal: Mapping['labels'],
): Mapping {
  return { ...mapping, labels: mapping.labels ?? firstProposal, confirmed: true };
}
