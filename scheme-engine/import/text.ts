import { HallError } from '../model/index.ts';
import { rememberLast } from '../model/remember-last.ts';

const DECLARED_ENCODING = /^<\?xml[^>]*encoding=["']((?!utf)[\w-]+)/i;

/** UTF-8, unless the file itself says otherwise, by a byte order mark or an XML declaration. */
export function decodeText(bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, 100));
  const marked = { '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' }[head.slice(0, 2)];
  const encoding = marked ?? DECLARED_ENCODING.exec(head)?.[1] ?? 'UTF-8';
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // A Mac may write й as two characters, which would make two sectors of one.
    return text.length === bytes.length ? text : text.normalize();
  } catch {
    const advice = 'Save the plan as SVG, JSON, XLSX or "CSV UTF-8".';
    throw new HallError('unknown-format', `The file is not ${encoding} text. ${advice}`);
  }
}

export const singleSpaced = rememberLast((text: string) =>
  /\s\s|[^\S ]/.test(text) ? text.replace(/\s+/g, ' ') : text,
);
