import { importHall } from '../../../scheme-engine/import/index.ts';
import { type Hall, HallError } from '../../../scheme-engine/model/index.ts';

/** Undefined for a file that is no hall, or that has a problem which blocks a sale. */
export function readReadyHall({ file, name }: { file: string; name: string }): Hall | undefined {
  try {
    const { hall, problems } = importHall(Buffer.from(file), name);
    return problems.some(({ blocks }) => blocks) ? undefined : hall;
  } catch (error) {
    if (error instanceof HallError) return undefined;
    throw error;
  }
}
