import { HallError } from '../model/index.ts';
import { openDrawing } from './drawing/read-drawing.ts';
import { isBil24, readBil24 } from './formats/bil24.ts';
import { isHallFile, readHallFile } from './formats/hall-file.ts';
import { isPretix, readPretix } from './formats/pretix.ts';
import { isSchemeData, openSchemeData } from './formats/scheme-data.ts';
import { isSeatsIo, readSeatsIo } from './formats/seats-io.ts';
import { parseJson } from './json.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { readCsv } from './lists/csv.ts';
import { tableOfJson } from './lists/json-table.ts';
import { openList } from './lists/read-list.ts';
import { isZip, readXlsx } from './lists/xlsx.ts';
import { settled, type Source } from './plan.ts';
import { parseSvg } from './svg/parse-svg.ts';
import { decodeText } from './text.ts';

const HEAD = 1_000;
const PLAN_START = /^\s*(?:<svg\b|<\?xml|[[{]\s*$|\[?\{\s*")/;

/** Tells a file's format from its content, since exports are often misnamed. */
export function openSource(bytes: Uint8Array, onProgress: (share: number) => void): Source {
  if (bytes.length > MAX_FILE_BYTES) {
    const limit = MAX_FILE_BYTES / 1e6;
    const message = `The file has ${bytes.length} bytes; the limit is ${limit} MB.`;
    throw new HallError('too-large', message, { limit });
  }
  if (isZip(bytes)) return openList(readXlsx(bytes));
  const text = decodeText(bytes);
  switch (text.trimStart()[0]) {
    case undefined:
      throw new HallError('empty-file', 'The file is empty.');
    case '<': {
      const svg = parseSvg(text, onProgress);
      return isBil24(svg.root) ? settled('bil24', readBil24(svg)) : openDrawing(svg);
    }
    case '[':
    case '{':
      return openJson(parseJson(text));
    default:
      refuseLateStart(text);
      return openList([readCsv(text)]);
  }
}

/** A comment or a code fence above a drawing or JSON would get it refused as a bad seat list. */
function refuseLateStart(text: string): void {
  const line =
    text
      .slice(0, HEAD)
      .split('\n')
      .findIndex((one) => PLAN_START.test(one)) + 1;
  if (line === 0) return;
  const message = `The plan starts on line ${line}. Remove the text around it.`;
  throw new HallError('unknown-format', message, { line });
}

function openJson(json: unknown): Source {
  if (isHallFile(json)) return settled('parterre', readHallFile(json));
  if (isPretix(json)) return settled('pretix', readPretix(json));
  if (isSeatsIo(json)) return settled('seats.io', readSeatsIo(json));
  if (isSchemeData(json)) return openSchemeData(json);
  const table = tableOfJson(json);
  if (table) return openList([table]);
  throw new HallError(
    'unknown-format',
    'The JSON is not a pretix or seats.io plan, and holds no list of seats or of points with x and y.',
  );
}
