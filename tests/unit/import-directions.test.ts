import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const ALLOWED = [
  ['src/web/features/order', 'src/web/ui'],
  ['src/web/features/order', 'src/contract'],
  ['src/web/features/scheme', 'scheme-engine/view'],
  ['src/web/app', 'src/web/features/order'],
  ['src/server/orders', 'scheme-engine/model'],
  ['src/cli', 'src/server'],
];

const FORBIDDEN = [
  ['src/web/features/order', 'src/web/features/scheme'],
  ['src/web/features/order', 'src/web/app'],
  ['src/web/ui', 'src/web/features/order'],
  ['src/web/app', 'src/server/orders'],
  ['src/server/orders', 'src/web/ui'],
  ['src/server/orders', 'scheme-engine/view'],
  ['src/contract', 'src/server'],
  ['src/contract', 'src/web'],
  ['scheme-engine/view', 'src/contract'],
  ['scheme-engine/model', 'scheme-engine/view'],
];

it('the linter refuses imports that run the wrong way, and no others', () => {
  const project = mkdtempSync(join(tmpdir(), 'parterre-lint-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const { overrides } = JSON.parse(readFileSync('.oxlintrc.json', 'utf8'));
  writeFileSync(join(project, '.oxlintrc.json'), JSON.stringify({ overrides }));

  const pairs = [...ALLOWED, ...FORBIDDEN];
  const fileOf = ([from], i) => `${from}/importer-${i}.ts`;
  for (const [i, pair] of pairs.entries()) {
    const file = join(project, fileOf(pair, i));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `import '${relative(...pair)}/module.ts';\n`);
  }

  const linter = resolve('node_modules/.bin/oxlint');
  const { stdout } = spawnSync(linter, ['--format=json'], { cwd: project, encoding: 'utf8' });
  const refused = JSON.parse(stdout).diagnostics.map(({ filename }) => filename);
  expect(pairs.filter((pair, i) => refused.includes(fileOf(pair, i)))).toEqual(FORBIDDEN);
});
