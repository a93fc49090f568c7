const ENDINGS = {
  hall: '.hall.json',
  mapping: '.mapping.json',
  'seat-list': '.seats.csv',
  work: '.parterre',
};

export type ExportKind = keyof typeof ENDINGS;

export const isSavedWork = (file: File): boolean => file.name.toLowerCase().endsWith(ENDINGS.work);

/** A browser saves a second copy as `x.mapping (1).json`. */
export const isMapping = (file: File): boolean => /(^|\.)mapping[^.]*\.json$/i.test(file.name);

export const hallNameOf = (planName: string): string =>
  planName.replace(/(?<=.)(\.hall|\.seats)?\.\w+$/, '');

export const exportName = (planName: string, kind: ExportKind): string =>
  hallNameOf(planName) + ENDINGS[kind];
