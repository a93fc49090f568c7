import { HallError } from '../model/index.ts';

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new HallError('unknown-format', 'The file is not UTF-8 text. Save the plan as UTF-8.');
  }
}
