import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

interface Chunk {
  readonly file: string;
  readonly imports?: readonly string[];
  readonly css?: readonly string[];
}

/** What Vite built. */
export interface WebBuild {
  readonly html: string;
  /** The scripts and styles that these source files need beyond what the page already loads. */
  filesFor(sources: readonly string[]): { scripts: string[]; styles: string[] };
}

export async function readWebBuild(folder: string): Promise<WebBuild> {
  const html = await readFile(join(folder, 'index.html'), 'utf8');
  const manifest: Record<string, Chunk> = JSON.parse(
    await readFile(join(folder, '.vite/manifest.json'), 'utf8'),
  );
  const notInPage = (files: string[]): string[] =>
    [...new Set(files)].map((file) => `/${file}`).filter((address) => !html.includes(address));

  return {
    html,
    filesFor(sources) {
      const keys = new Set(sources.filter((source) => source in manifest));
      for (const key of keys)
        for (const imported of manifest[key].imports ?? []) keys.add(imported);
      const chunks = [...keys].map((key) => manifest[key]);
      return {
        scripts: notInPage(chunks.map(({ file }) => file)),
        styles: notInPage(chunks.flatMap(({ css }) => css ?? [])),
      };
    },
  };
}
