import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { HallError } from '../../../scheme-engine/model/index.ts';
import { exportName, isMapping } from '../../../src/web/features/preview/file-names.ts';
import { packWork, unpackWork } from '../../../src/web/features/preview/work-file.ts';

const work = {
  planName: 'Большой зал.svg',
  plan: new TextEncoder().encode('<svg/>'),
  mapping: {
    version: 1,
    confirmed: true,
    edits: [{ do: 'unstack' }, { do: 'set-sector', where: [{}], name: '"Ложа"\n' }],
  },
};

it('saved work comes back unchanged', () => {
  expect(unpackWork(packWork(work))).toEqual(work);
  const fresh = { ...work, mapping: { version: 1, labels: undefined } };
  expect(unpackWork(packWork(fresh))).toEqual(fresh);
});

it('saved work that is cut short, or is some other archive, is refused', () => {
  const bytes = packWork(work);
  for (let length = 0; length < bytes.length - 22; length += 7) {
    expect(() => unpackWork(bytes.subarray(0, length))).toThrow(HallError);
  }
  expect(() => unpackWork(zipSync({ 'notes.txt': work.plan }))).toThrow(HallError);
});

it('an archive that claims gigabytes is refused without unpacking', () => {
  const bytes = Buffer.from(packWork(work));
  const UNPACKED_SIZE = 24;
  bytes.writeUInt32LE(3e9, bytes.indexOf('PK\x01\x02') + UNPACKED_SIZE);
  expect(() => unpackWork(bytes)).toThrow(HallError);
});

it('exports are named after the plan, and a mapping is known by its name', () => {
  expect(exportName('opera.v2.svg', 'hall')).toBe('opera.v2.hall.json');
  expect(exportName('opera.hall.json', 'seat-list')).toBe('opera.seats.csv');
  const names = [
    'a.mapping.json',
    'a.mapping (1).json',
    'mapping.json',
    'seat-mapping.json',
    'a.json',
  ];
  expect(names.map((name) => isMapping(new File([], name)))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
