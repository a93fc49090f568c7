import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

/** The sections of a locale that buyers' pages leave out, and who loads each. */
const LOADED_BY: Record<string, string> = {
  preview: 'preview',
  staff: 'staff',
  door: 'staff',
  errors: 'server',
  bank: 'server',
  mail: 'server',
  pdf: 'server',
};

/** Makes `locales/en.json?staff` only those sections of the file that staff pages load. */
export function localeParts(): Plugin {
  return {
    name: 'locale-parts',
    enforce: 'pre',
    async load(id) {
      const [, file, part] = /^(.*\/locales\/\w+\.json)\?(\w+)$/.exec(id) ?? [];
      if (!file) return null;
      const sections = Object.entries(JSON.parse(await readFile(file, 'utf8')));
      const own = sections.filter(([name]) => (LOADED_BY[name] ?? 'shop') === part);
      return {
        code: `export default ${JSON.stringify(Object.fromEntries(own))}`,
        moduleType: 'js',
      };
    },
  };
}
