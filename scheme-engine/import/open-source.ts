import { HallError } from '../model/index.ts';
import { isBil24, readBil24 } from './formats/bil24.ts';
import { isHallFile, readHallFile } from './formats/hall-file.ts';
import { readPoints } from './formats/points.ts';
import { parseJson } from './json.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { settled, type Source } from './plan.ts';
import { parseSvg } from './svg/tree.ts';
import { decodeText } from './text.ts';

export function openSource(bytes: Uint8Array, onProgress: (share: number) => void): Source {
  if (bytes.length > MAX_FILE_BYTES) {
    const limit = MAX_FILE_BYTES / 1e6;
    const message = `The file has ${bytes.length} bytes; the limit is ${limit} MB.`;
    throw new HallError('too-large', message, { limit });
  }
  const text = decodeText(bytes);
  onProgress(0);
  switch (text.trimStart()[0]) {
    case undefined:
      throw new HallError('empty-file', 'The file is empty.');
    case '<': {
      const root = parseSvg(text);
      if (isBil24(root)) return settled('bil24', readBil24(root));
      throw new HallError(
        'unknown-format',
        'The drawing has no Bil24 rows: groups of circles whose Inkscape label is # and the sector.',
      );
    }
    case '[':
    case '{': {
      const json = parseJson(text);
      return isHallFile(json)
        ? settled('parterre', readHallFile(json))
        : settled('points', readPoints(json));
    }
    default:
      throw new HallError('unknown-format', 'The file is neither an SVG drawing nor JSON.');
  }
}
