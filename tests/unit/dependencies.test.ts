import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import packageJson from '../../package.json' with { type: 'json' };

const ROOT = join(import.meta.dirname, '../..');
const INSTALLED = ['scheme-engine', 'src/cli', 'src/contract', 'src/server'];

test('installed code imports no package that only a checkout has', () => {
  const imported = INSTALLED.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => readFileSync(join(ROOT, folder, file), 'utf8'))
      .flatMap((code) => [
        ...code.matchAll(/^import (?!type )[^;']*'((?:@[\w-]+\/)?\w[\w.-]*)[/']/gm),
      ])
      .map(([, name]) => name),
  );
  expect(imported).toContain('fastify');
  expect(imported.filter((name) => !(name in packageJson.dependencies))).toEqual([]);
});
