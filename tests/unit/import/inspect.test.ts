import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';

const PLAN = 'tests/fixtures/halls/drawn-studio.svg';
const folder = mkdtempSync(join(tmpdir(), 'parterre-inspect-'));
afterAll(() => rmSync(folder, { recursive: true }));

const inspect = (...args: string[]) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'hall', 'inspect', ...args], {
    encoding: 'utf8',
  });

describe('parterre hall inspect', { timeout: 60_000 }, () => {
  it('tells a person what was found and what blocks publishing', () => {
    const { status, stdout } = inspect(PLAN);
    expect(status).toBe(0);
    expect(stdout).toMatch(/15 seats in 3 rows[^]*Dance floor: no capacity[^]*BLOCKS no-capacity/);
  });

  it('prints JSON whose proposals are mappings', () => {
    const found = JSON.parse(inspect(PLAN, '--json').stdout);
    expect(found).toMatchObject({
      labels: 'proposed',
      standing: [{ name: 'Dance floor', capacity: null }],
    });
    expect(found.seats[0]).toMatchObject({ row: '1', seat: '1', x: expect.closeTo(68, 0) });

    const mapping = join(folder, 'mapping.json');
    const edits = [{ do: 'set-capacity', where: [{ sector: 'Dance floor' }], capacity: 90 }];
    writeFileSync(mapping, JSON.stringify({ ...found.proposals[0], confirmed: true, edits }));
    expect(JSON.parse(inspect(PLAN, '--json', '--mapping', mapping).stdout)).toMatchObject({
      seats: found.seats,
      standing: [{ capacity: 90 }],
      problems: [],
    });
  });

  it('fails with one line for a file that is no plan', () => {
    expect(inspect('LICENSE')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: Cannot import LICENSE: .*\n$/),
    });
  });
});
