import {
  describeSelection,
  type Part,
  type Selection,
} from '../../../../scheme-engine/edit/index.ts';
import { seatListOf } from '../../../../scheme-engine/edit/seat-list.ts';
import {
  type ImportedHall,
  type Mapping,
  MAX_FILE_BYTES,
  NO_DECISIONS,
  type OpenPlan,
  openPlan,
  readMapping,
  type Shape,
  toHallFile,
} from '../../../../scheme-engine/import/index.ts';
import { HallError, type Point } from '../../../../scheme-engine/model/index.ts';
import { type ExportKind, isSavedWork } from './file-names.ts';
import { mappingText, packWork, type SavedWork, unpackWork } from './work-file.ts';

/** One plan, with everything slow that is done to it. It lives in a worker. */
export class PlanReader {
  readonly #file: Omit<SavedWork, 'mapping'>;
  readonly #plan: OpenPlan;
  #mapping: Mapping;
  #imported: ImportedHall;

  /** Saved work brings its own mapping. */
  static async open(
    file: File,
    mapping: Mapping | undefined,
    onProgress: (share: number) => void,
  ): Promise<PlanReader> {
    const plan = await bytesOf(file);
    const work = isSavedWork(file)
      ? unpackWork(plan)
      : { planName: file.name, plan, mapping: mapping ?? NO_DECISIONS };
    return new PlanReader(work, onProgress);
  }

  private constructor({ mapping, ...file }: SavedWork, onProgress: (share: number) => void) {
    this.#file = file;
    this.#plan = openPlan(file.plan, file.planName, onProgress);
    this.#mapping = mapping;
    this.#imported = this.#plan.read(mapping);
  }

  current(): { planName: string; mapping: Mapping; imported: ImportedHall } {
    return { planName: this.#file.planName, mapping: this.#mapping, imported: this.#imported };
  }

  /** A mapping that fails changes nothing. */
  read(mapping: Mapping): ImportedHall {
    this.#imported = this.#plan.read(mapping);
    this.#mapping = mapping;
    return this.#imported;
  }

  describe(selection: Selection): Part[] {
    const { hall, labels, proposals } = this.#imported;
    const rules = Object.values(this.#mapping.labels ?? proposals[0]?.mapping.labels ?? {});
    const isGuessed = labels === 'guessed' || rules.some((rule) => rule.from === 'geometry');
    return describeSelection(hall, selection, isGuessed ? 'guessed' : 'lasting');
  }

  shapesAt(point: Point, reach: number): Shape[] {
    return this.#plan.shapesAt(point, reach, this.#mapping);
  }

  export(kind: ExportKind): Uint8Array {
    const encoder = new TextEncoder();
    switch (kind) {
      case 'hall':
        return toHallFile(this.#imported.hall);
      case 'mapping':
        return encoder.encode(mappingText(this.#mapping));
      case 'seat-list':
        return encoder.encode(seatListOf(this.#imported.hall));
      case 'work':
        return packWork({ ...this.#file, mapping: this.#mapping });
    }
  }
}

export const mappingIn = async (file: File): Promise<Mapping> => readMapping(await bytesOf(file));

/** A film dropped by mistake is refused before it is loaded into memory. */
async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size <= MAX_FILE_BYTES) return new Uint8Array(await file.arrayBuffer());
  const limit = MAX_FILE_BYTES / 1e6;
  throw new HallError('too-large', `${file.name} is larger than ${limit} MB.`, { limit });
}
