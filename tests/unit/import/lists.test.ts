import { describe, expect, it } from 'vitest';
import { seatListOf } from '../../../scheme-engine/edit/seat-list.ts';
import { importHall } from '../../../scheme-engine/import/index.ts';
import { arena } from '../../../src/server/demo/halls/index.ts';
import { crowdedSeats, ticketLabels } from '../demo-halls/measures.ts';
import { codesOf, fixture, importJson, importText, refusalOf, zonesOf } from './plans.ts';
import { workbookOf } from './workbook.ts';

const text = fixture('list-studio.csv');
const clean = importText(text);
const SEATS: [string, string, string, string, number, number][] = [
  ['Stalls', '1', '1', 'First', 10.5, 20],
  ['Stalls', '1', '2', 'First', 30.5, 20],
  ['Stalls', '2', '1', 'Second', 10.5, 45],
  ['Stalls', '2', '2', 'Second', 30.5, 45],
  ['Box, left', '-', '1A', 'First', -40.25, 20],
];

describe('a seat list', () => {
  it('has its labels, zones and positions read', () => {
    expect(clean).toMatchObject({ labels: 'read', problems: [] });
    expect(ticketLabels(clean.hall)).toEqual([
      'Box, left||1A',
      'Stalls|1|1',
      'Stalls|1|2',
      'Stalls|2|1',
      'Stalls|2|2',
    ]);
    expect(zonesOf(clean.hall)).toEqual(['First', 'First', 'First', 'Second', 'Second']);
    expect(clean.hall.seats.x[1]).toBeCloseTo(10.5, 0);
  });

  it('reads the same as a Russian spreadsheet saves it', () => {
    const lines = SEATS.map((cells) => cells.join(';').replaceAll('.', ','));
    const saved = [
      '\uFEFFСхема зала, места;;',
      '',
      'Сектор;Номер ряда;№ места;Ценовая зона;X;Y',
      ...lines,
      ';;;;;',
      '',
    ];
    expect(importText(saved.join('\r\n'))).toEqual(clean);
    expect(
      importHall(Buffer.from(saved.join('\n').replaceAll(';', '\t'), 'utf16le'), 'list.txt'),
    ).toEqual(clean);
  });

  it('takes a merged cell to stand for every line that it spans', () => {
    const lines = [
      ['Sector', 'Row', 'Seat'],
      ['Box', 1, 1],
      ['', '', 2],
      ['', 2, 1],
      ['Pit', 1, 1],
    ];
    const { hall } = importHall(workbookOf(lines, 6, ['A2:A4', 'B2:B3']), 'list.xlsx');
    expect(ticketLabels(hall)).toEqual(['Box|1|1', 'Box|1|2', 'Box|2|1', 'Pit|1|1']);
  });

  it('points out seats that alone have no sector', () => {
    const { problems } = importText('Sector,Row,Seat\nBox,1,1\n,1,2');
    expect(problems.at(-1).message).toContain('no sector, first row "1", seat "2"');
  });

  it.each([
    ['Seats', ['|A|1', '|A|2', '|A|3']],
    ['Места', ['|A|1', '|A|2', '|A|3']],
    ['Seat', ['|A|1-3']],
  ])('reads 1-3 under "%s" as %j', (heading, labels) => {
    expect(ticketLabels(importText(`Row,${heading}\nA,1-3`).hall)).toEqual(labels);
  });

  it('reads the same from a workbook', () => {
    const workbook = workbookOf([
      ['Studio'],
      [],
      ['Section', 'Row', 'Seat no', 'Price zone', 'x', 'y'],
      ...SEATS.map((cells) => cells.map((cell) => Number(cell) || cell)),
    ]);
    expect(importHall(workbook, 'list.xlsx')).toEqual(clean);
  });

  it('reads the same from flat or nested JSON', () => {
    const flat = SEATS.map(([sectorName, row, seatNumber, category, x, y], id) => ({
      seatId: id,
      sectorName,
      row,
      seatNumber,
      category,
      position: { x, y },
    }));
    expect(importJson({ data: flat })).toEqual(clean);
    const sectors = SEATS.map(([name, row, number, category, x, y]) => ({
      name,
      rows: [{ label: row, seats: [{ number, category, x, y }] }],
    }));
    expect(importJson({ name: 'Studio', sectors })).toEqual(clean);
  });

  it('takes one name however its accents are stored, and points out names that differ in case', () => {
    const list = 'sector,row,seat,x,y\nБельэтаж правый,1,1,0,0\n';
    expect(
      importText(`${list}${'Бельэтаж правый'.normalize('NFD')},1,2,9,0`).hall.sectors,
    ).toHaveLength(1);
    expect(codesOf(importText(`${list}БЕЛЬЭТАЖ ПРАВЫЙ,1,2,9,0`))).toEqual(['unsupported']);
  });

  it('says which lines it skipped', () => {
    expect(importText(`${text}Total,,5,,,\nChecked by the box office\n`).problems).toMatchObject([
      { code: 'skipped-lines', examples: ['line 7', 'line 8'] },
    ]);
  });

  it.each([
    [text.replace('30.5,45', '"1,030.5",45'), /^bad-value .*"1,030.5" under "X".*line 5/],
    [text.replace('30.5,45', '30.5,'), /^bad-value .*both x and y.*line 5/],
    [text.replace('30.5,45', ','), /^bad-value .*Stalls \/ 2 \/ 2 has none/],
    [text.replace('30.5,45', '30,5,45'), /^bad-table .*more cells.*line 5/],
    ['sector;capacity\nFloor;1,500', /^bad-value .*"1,500".*line 2/],
  ])('refuses a doubtful number: %#', (list, refusal) => {
    expect(refusalOf(list)).toMatch(refusal);
  });
});

describe('a list without positions', () => {
  const result = importText(
    'sector,row,from,to,capacity\nStalls,B,1,12,\nStalls,A,1,10,\nBalcony,A,5,9,\nFloor,,,,300',
  );

  it('is laid out with nothing touching and nothing blocking', () => {
    expect([result.labels, ...codesOf(result)]).toEqual(['read', 'laid-out']);
    expect(result.hall.seats.count).toBe(27);
    expect(crowdedSeats(result.hall, 2.1)).toEqual([]);
    expect(result.hall.standing).toMatchObject([{ name: 'Floor', capacity: 300 }]);
  });

  it('has its numbers guessed if it only counts the seats of each row', () => {
    expect(importText('row,seats\nA,4\nB,5')).toMatchObject({
      labels: 'guessed',
      hall: { seats: { count: 9 } },
    });
  });
});

describe('an exported list', () => {
  it('reads back with its labels, marks and standing areas', () => {
    const { hall } = arena();
    const back = importText(seatListOf(hall)).hall;
    expect(ticketLabels(back)).toEqual(ticketLabels(hall));
    expect(back.seats.marks).toEqual(hall.seats.marks);
    expect(back.standing).toMatchObject([{ capacity: 3_000 }]);
  });

  it('loses the apostrophe that kept a label from being a formula', () => {
    const { hall } = importText('sector,row,seat\n=A1,1,1');
    expect(ticketLabels(importText(seatListOf(hall)).hall)).toEqual(['=A1|1|1']);
  });
});

it.each([
  [{ sectors: { Pit: { rows: { A: [1] } }, Box: { rows: { A: [2] } } } }, ['Box|A|2', 'Pit|A|1']],
  [
    { left: { seats: [{ row: 1, seat: 1 }] }, right: { seats: [{ row: 1, seat: 2 }] } },
    ['|1|1', '|1|2'],
  ],
  [{ seats: { k7: { row: 1, seat: 7 }, k9: { row: 1, seat: 9 } } }, ['|1|7', '|1|9']],
  [[{ row: 'A', name: '7', x: 0, y: 0 }], ['|A|7']],
  [[{ row: 'A', seat_label: 'A7', seat_number: 7 }], ['|A|7']],
  [{ rows: [{ label: 'A', seatCount: 2 }] }, ['|A|1', '|A|2']],
])('finds every seat in %j', (json, labels) => {
  expect(ticketLabels(importJson(json).hall)).toEqual(labels);
});

it('reads full-width digits, and a line break in a cell as a space', () => {
  const list = (sector: string, x: string) =>
    importText(`sector,row,seat,x,y\n"${sector}",1,1,${x},0\nDress circle,1,2,30,0`).hall;
  expect(list('Dress\ncircle', '１０．５')).toEqual(list('Dress circle', '10.5'));
});
