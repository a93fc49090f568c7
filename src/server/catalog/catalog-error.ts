export type FieldPath = readonly (string | number)[];

export interface Mistake {
  readonly path: FieldPath;
  readonly cause: string;
}

/** `events[2].prices.A`. */
export const spellPath = (path: FieldPath): string =>
  path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
    .join('')
    .slice(1);

/** A catalog that cannot be applied. */
export class CatalogError extends Error {
  override readonly name = 'CatalogError';
  readonly mistakes: readonly Mistake[];

  constructor(...mistakes: Mistake[]) {
    super(mistakes.map(({ path, cause }) => `${spellPath(path)}: ${cause}`).join('\n'));
    this.mistakes = mistakes;
  }
}
