import type { Locator } from '../../../../scheme-engine/locator/index.ts';

export interface Fact {
  readonly label: string;
  readonly value: string;
}

/** One ticket's page, already translated, as plain data that can be sent to another thread. */
export interface Sheet {
  readonly venue: string;
  readonly title: string;
  readonly when: string;
  readonly address: string;
  /** Sector, row and seat, or the category alone. */
  readonly place: readonly Fact[];
  readonly facts: readonly Fact[];
  readonly code: string;
  readonly codeKind: 'qr' | 'barcode' | 'none';
  readonly hall?: { readonly caption: string; readonly stage: string; readonly locator: Locator };
  readonly notes: readonly string[];
}

export interface PrintJob {
  readonly title: string;
  readonly author: string;
  /** A BCP 47 tag. */
  readonly locale: string;
  readonly sheets: readonly Sheet[];
}
