import { buildHall, type Hall, HallError } from '../model/index.ts';
import { isBil24, readBil24 } from './formats/bil24.ts';
import { readPoints } from './formats/points.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import type { LabelSource, Plan, Problem } from './plan.ts';
import { repeatsIn } from './repeats.ts';
import { parseSvg } from './svg/tree.ts';

export { MAX_FILE_BYTES };
export type { LabelSource, Problem };

export interface ImportedHall {
  readonly hall: Hall;
  readonly labels: LabelSource;
  readonly problems: readonly Problem[];
}

/**
 * Reads a hall plan, telling its format from its content. Throws a `HallError` whose message starts
 * with `fileName` and gives the cause and the place.
 */
export function importHall(bytes: Uint8Array, fileName: string): ImportedHall {
  try {
    const { draft, labels, problems } = readPlan(decode(bytes));
    const hall = buildHall(draft);
    return { hall, labels, problems: [...repeatsIn(hall), ...problems] };
  } catch (error) {
    if (!(error instanceof HallError)) throw error;
    throw new HallError(error.code, `${fileName}: ${error.message}`);
  }
}

function decode(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) {
    const limit = `${MAX_FILE_BYTES / 1e6} MB`;
    throw new HallError('too-large', `The file has ${bytes.length} bytes; the limit is ${limit}.`);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new HallError('unknown-format', 'The file is not UTF-8 text. Save the plan as UTF-8.');
  }
}

function readPlan(text: string): Plan {
  switch (text.trimStart()[0]) {
    case undefined:
      throw new HallError('empty-file', 'The file is empty.');
    case '<':
      return readDrawing(text);
    case '[':
    case '{':
      return readPoints(parseJson(text));
    default:
      throw new HallError('unknown-format', 'The file is neither an SVG drawing nor JSON.');
  }
}

function readDrawing(text: string): Plan {
  const root = parseSvg(text);
  if (isBil24(root)) return readBil24(root);
  throw new HallError(
    'unknown-format',
    'The drawing has no Bil24 rows: groups of circles whose Inkscape label is # and the sector.',
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const cause = error.message.replace(/\s+/g, ' ');
    throw new HallError('bad-json', `The JSON is malformed or cut short. ${cause}`);
  }
}
