import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import {
  type ImportedHall,
  importHall,
  MAX_FILE_BYTES,
  readMapping,
} from '../../scheme-engine/import/index.ts';
import { HallError } from '../../scheme-engine/model/index.ts';
import { codeOf, CommandError } from './command-error.ts';

export async function readHallFile(file: string, mappingFile?: string): Promise<ImportedHall> {
  const mapping = mappingFile === undefined ? undefined : await parse(mappingFile, readMapping);
  return parse(file, (bytes) => importHall(bytes, basename(file), mapping));
}

async function parse<Result>(file: string, read: (bytes: Uint8Array) => Result): Promise<Result> {
  const explain = (error: unknown): never => {
    if (codeOf(error) === 'ENOENT') throw new CommandError(`There is no file ${file}.`);
    throw new CommandError(`Cannot read ${file}`, error);
  };
  const { size } = await stat(file).catch(explain);
  if (size > MAX_FILE_BYTES) {
    throw new CommandError(`${file} has ${size} bytes; the limit is ${MAX_FILE_BYTES / 1e6} MB.`);
  }
  const bytes = await readFile(file).catch(explain);
  try {
    return read(bytes);
  } catch (error) {
    if (!(error instanceof HallError)) throw error;
    throw new CommandError(
      `Cannot import ${file}: ${error.message.replace(`${basename(file)}: `, '')}`,
    );
  }
}
