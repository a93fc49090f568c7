import { readFile, stat } from 'node:fs/promises';
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import { type FieldPath, type Mistake, spellPath } from '../server/catalog/catalog-error.ts';
import { CommandError } from './command-error.ts';

/** Five thousand events take about 3 MB. */
const MAX_BYTES = 20e6;
/** Against aliases of aliases, which grow without bound. Real sharing stays far below. */
const MAX_ALIAS_COUNT = 10_000;

export interface CatalogFile {
  readonly content: Record<string, unknown>;
  /** `shop.yaml:12: events[0].title: is missing`. */
  describe(mistake: Mistake): string;
}

export async function readCatalogFile(file: string): Promise<CatalogFile> {
  const lineCounter = new LineCounter();
  const document = parseDocument(await readText(file), {
    lineCounter,
    merge: true,
    prettyErrors: false,
  });
  const at = (offset: number): string => `${file}:${lineCounter.linePos(offset).line}`;
  const [error] = document.errors;
  if (error) throw new CommandError(`${at(error.pos[0])}: not valid YAML: ${error.message}`);
  if (!isMap(document.contents)) {
    throw new CommandError(`${file}:1: a catalog has the fields shop, venues, halls and events`);
  }
  visit(document, {
    // YAML would read the price 1.500 as 1.5, and the code 0123 as 123.
    Scalar(_, node) {
      if (typeof node.value === 'number' && String(node.value) !== node.source) {
        node.value = node.source;
      }
    },
    // It would also read `{ price: 1,500 }` as a price of 1 and an empty field named 500.
    Pair(_, { key, value }) {
      if (value !== null || !isScalar(key)) return;
      throw new CommandError(
        `${at(key.range![0])}: "${key.source}" stands alone. Inside { }, put quotes round a value that has a comma, and a colon and a space after a field's name`,
      );
    },
  });
  try {
    return {
      // A field with nothing after its colon counts as not given.
      content: document.toJS({
        maxAliasCount: MAX_ALIAS_COUNT,
        reviver: (_, value) => value ?? undefined,
      }),
      describe: ({ path, cause }) =>
        `${at(offsetOf(document, path))}: ${spellPath(path)}: ${cause}`,
    };
  } catch (cause) {
    throw new CommandError(`${file}: its aliases cannot be followed`, cause);
  }
}

async function readText(file: string): Promise<string> {
  try {
    if ((await stat(file)).size > MAX_BYTES) throw new Error(`it is over ${MAX_BYTES / 1e6} MB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (cause) {
    throw new CommandError(`Cannot read ${file}`, cause);
  }
}

/** Where the field is written or, for one that is missing, the group that lacks it. */
function offsetOf(document: Document, path: FieldPath): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const written = pair?.key ?? node;
    if (!isNode(written)) break;
    offset = written.range![0];
  }
  return offset;
}
