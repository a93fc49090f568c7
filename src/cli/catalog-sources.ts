import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { lookup } from 'mime-types';
import { coerce, defaulted, object, optional, record, string, type, unknown } from 'superstruct';
import type { Hall } from '../../scheme-engine/model/index.ts';
import { CatalogError, type FieldPath } from '../server/catalog/catalog-error.ts';
import { checkDescription } from '../server/catalog/check-description.ts';
import { CatalogDescription } from '../server/catalog/description/index.ts';
import { Words } from '../server/catalog/description/values.ts';
import type { Database } from '../server/database/tables.ts';
import { publishedHall } from '../server/staff/published-halls.ts';
import { CommandError } from './command-error.ts';
import { readHallFile } from './read-hall-file.ts';

const MAX_IMAGE_BYTES = 5e6;
const IMAGE_TYPES = /^image\/(jpeg|png|webp|avif|gif|svg\+xml)$/;

const HallSource = coerce(
  object({
    file: optional(Words),
    mapping: optional(Words),
    published: optional(Words),
    names: unknown(),
    photos: unknown(),
  }),
  string(),
  (file) => ({ file }),
);

const Sources = type({
  halls: defaulted(record(string(), HallSource), {}),
  images: defaulted(record(string(), Words), {}),
});

/** Reads the plans and images that a catalog file names, from `folder`, and checks the whole. */
export async function describeCatalog(
  db: Database,
  content: object,
  folder: string,
): Promise<CatalogDescription> {
  const sources = checkDescription(content, Sources, { coerce: true });
  const halls: [string, unknown][] = [];
  for (const [key, { file, mapping, published, ...rest }] of Object.entries(sources.halls)) {
    const hall = await blaming(['halls', key], async () => {
      if (file && !published)
        return planInFile(resolve(folder, file), mapping && resolve(folder, mapping));
      if (file || !published) throw new CommandError('needs either `file` or `published`');
      const found = await publishedHall(db, published);
      if (!found) throw new CommandError(`no hall has been published as "${published}"`);
      return found;
    });
    halls.push([key, { ...rest, hall }]);
  }
  const images: [string, unknown][] = [];
  for (const [key, file] of Object.entries(sources.images)) {
    images.push([key, await blaming(['images', key], () => readImage(resolve(folder, file)))]);
  }
  const whole = {
    ...content,
    halls: Object.fromEntries(halls),
    images: Object.fromEntries(images),
  };
  return checkDescription(whole, CatalogDescription, { coerce: true });
}

async function planInFile(file: string, mapping?: string): Promise<Hall> {
  const { hall, problems } = await readHallFile(file, mapping);
  const unsettled = problems.filter(({ blocks }) => blocks).map(({ message }) => message);
  if (unsettled.length === 0) return hall;
  throw new CommandError(`settle this at /preview first. ${unsettled.join(' ')}`);
}

async function readImage(file: string): Promise<{ type: string; body: Buffer }> {
  const mediaType = lookup(file) || '';
  if (!IMAGE_TYPES.test(mediaType))
    throw new CommandError('must be a JPEG, PNG, WebP, AVIF, GIF or SVG file');
  const body = await readFile(file).catch((cause: unknown) => {
    throw new CommandError('cannot be read', cause);
  });
  if (body.length > MAX_IMAGE_BYTES) throw new CommandError(`is over ${MAX_IMAGE_BYTES / 1e6} MB`);
  return { type: mediaType, body };
}

function blaming<Result>(path: FieldPath, read: () => Promise<Result>): Promise<Result> {
  return read().catch((error: unknown) => {
    throw error instanceof CommandError ? new CatalogError({ path, cause: error.message }) : error;
  });
}
