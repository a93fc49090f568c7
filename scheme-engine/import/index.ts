import { type Hall, HallError } from '../model/index.ts';

export interface ImportedHall {
  readonly hall: Hall;
  readonly labels: 'read' | 'proposed' | 'guessed';
  readonly problems: readonly { readonly code: string; readonly message: string }[];
}

export function importHall(_bytes: Uint8Array, fileName: string): ImportedHall {
  throw new HallError('unknown-format', `${fileName} is in no format that can be read yet.`);
}
