import type { HallDraft } from '../model/index.ts';
import { type Problem, problemOf } from './plan.ts';

/** Readers give each sector and each of its rows once, so a repeat can only be within a row. */
export function repeatedLabels({ sectors }: HallDraft): Problem[] {
  const repeats = new Set<string>();
  for (const sector of sectors) {
    for (const row of sector.rows) {
      const seen = new Set<string>();
      for (const { label } of row.seats) {
        if (seen.has(label)) {
          repeats.add(`sector "${sector.name}", row "${row.label}", seat "${label}"`);
        }
        seen.add(label);
      }
    }
  }
  return problemOf('repeated-labels', 'Several seats have the same label', [...repeats]);
}
