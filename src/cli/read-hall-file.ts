import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { importHall } from '../../scheme-engine/import/index.ts';
import { HallError } from '../../scheme-engine/model/index.ts';
import { codeOf, CommandError } from './command-error.ts';

export async function readHallFile(file: string): Promise<ReturnType<typeof importHall>> {
  const bytes = await readFile(file).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') throw new CommandError(`There is no file ${file}.`);
    throw new CommandError(`Cannot read ${file}`, error);
  });
  try {
    return importHall(bytes, basename(file));
  } catch (error) {
    throw error instanceof HallError ? new CommandError(`Cannot import ${file}`, error) : error;
  }
}
