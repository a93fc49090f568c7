import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const PACKERS = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Writes each script and style compressed too, harder than a server could afford for each visitor. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '.' }, bundle) {
      const files = Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name));
      await Promise.all(
        files.flatMap((name) =>
          Object.entries(PACKERS).map(async ([extension, pack]) => {
            const file = join(dir, name);
            await writeFile(`${file}.${extension}`, await pack(await readFile(file)));
          }),
        ),
      );
    },
  };
}
