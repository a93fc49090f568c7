import { strToU8, unzipSync, zipSync } from 'fflate';
import {
  type Mapping,
  MAX_FILE_BYTES,
  readMapping,
} from '../../../../scheme-engine/import/index.ts';
import { HallError } from '../../../../scheme-engine/model/index.ts';

/** Saved work is a ZIP archive of the plan, byte for byte, and its mapping. */
export interface SavedWork {
  readonly planName: string;
  readonly plan: Uint8Array;
  readonly mapping: Mapping;
}

const PLAN_FOLDER = 'plan/';
const MAPPING = 'mapping.json';

/** One decision or edit to a line, so that two versions can be compared. */
export function mappingText({ edits, ...reading }: Mapping): string {
  const lines = Object.entries(reading)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  if (edits?.length) {
    lines.push(
      `  "edits": [\n${edits.map((edit) => `    ${JSON.stringify(edit)}`).join(',\n')}\n  ]`,
    );
  }
  return `{\n${lines.join(',\n')}\n}\n`;
}

export function packWork({ planName, plan, mapping }: SavedWork): Uint8Array {
  return zipSync({ [PLAN_FOLDER + planName]: plan, [MAPPING]: strToU8(mappingText(mapping)) });
}

export function unpackWork(bytes: Uint8Array): SavedWork {
  const files = unzipWithinLimit(bytes);
  const path = Object.keys(files).find((name) => name.startsWith(PLAN_FOLDER));
  if (path === undefined || !(MAPPING in files)) throw notSavedWork();
  const planName = path.slice(PLAN_FOLDER.length);
  return { planName, plan: files[path], mapping: readMapping(files[MAPPING]) };
}

function unzipWithinLimit(bytes: Uint8Array): Record<string, Uint8Array> {
  // Room for the largest plan and a mapping as large, whatever the archive claims to hold.
  let room = 2 * MAX_FILE_BYTES;
  try {
    return unzipSync(bytes, {
      filter: (file) => (room -= Math.max(file.size, file.originalSize)) >= 0,
    });
  } catch {
    throw notSavedWork();
  }
}

const notSavedWork = (): HallError =>
  new HallError('cut-short', 'The saved work is damaged, or was not saved by the preview.');
