import { buildHall, type Hall } from '../../../scheme-engine/model/index.ts';

const NOWHERE = [{ x: 0, y: 0 }];

/** Quotas are counted as standing areas are, so they are kept as a hall that is never drawn. */
export const quotaHall = (quotas: Readonly<Record<string, number>>): Hall =>
  buildHall({
    backdrop: '',
    seatRadius: 1,
    sectors: [],
    standing: Object.entries(quotas).map(([name, capacity]) => ({
      name,
      capacity,
      zone: name,
      outline: NOWHERE,
    })),
  });
