import type { ImportedHall, LabelRule, Proposal } from '../../scheme-engine/import/index.ts';
import { type Hall, labelsOf, seatRangeOf } from '../../scheme-engine/model/index.ts';
import { codeOf } from './command-error.ts';
import { readHallFile } from './read-hall-file.ts';

const MOST_LISTED = 60;

const LABELS = {
  read: 'read from the file',
  proposed: 'proposed from what the drawing says',
  guessed: 'guessed from the positions of seats',
};

export async function inspect(
  file: string,
  options: { mapping?: string; json?: boolean },
): Promise<void> {
  const imported = await readHallFile(file, options.mapping);
  // A reader such as `head` may leave before the end.
  process.stdout.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') throw error;
  });
  const text = options.json ? JSON.stringify(jsonOf(imported)) : reportOf(file, imported);
  process.stdout.write(`${text}\n`);
}

function jsonOf({ hall, format, labels, proposals, problems }: ImportedHall): object {
  const { count, x, y, zone } = hall.seats;
  const rounded = (value: number): number => Number(value.toPrecision(7));
  return {
    format,
    labels,
    seats: Array.from({ length: count }, (_, id) => ({
      ...labelsOf(hall, id),
      x: rounded(x[id]),
      y: rounded(y[id]),
      zone: hall.zones[zone[id]],
    })),
    standing: hall.standing.map(({ name, capacity }) => ({ name, capacity: capacity || null })),
    proposals: proposals.map(({ mapping }) => mapping),
    problems: problems.map(({ code, message, blocks, seats }) => ({
      code,
      message,
      blocks,
      seats,
    })),
  };
}

function reportOf(
  file: string,
  { hall, format, labels, proposals, problems }: ImportedHall,
): string {
  const isBlocked = problems.some(({ blocks }) => blocks);
  const lines = [
    `${file} (${format})`,
    `${counted(hall.seats.count, 'seat')} in ${counted(hall.rows.label.length, 'row')} and ${counted(hall.sectors.length, 'sector')}; ${counted(hall.standing.length, 'standing area')}.`,
    `Labels are ${LABELS[labels]}.`,
    `Price zones: ${hall.zones.join(', ')}`,
    ...section('Sectors', sectorLines(hall)),
    ...section(
      'Standing areas',
      hall.standing.map(
        ({ name, capacity }) => `${name}: ${capacity ? counted(capacity, 'place') : 'no capacity'}`,
      ),
    ),
    ...section(
      'Proposals, best first (--json prints them as mappings)',
      proposals.map(proposalLine),
    ),
    ...section(
      'Problems',
      problems.map(
        ({ code, message, blocks }) => `${blocks ? 'BLOCKS' : 'note  '} ${code}: ${message}`,
      ),
    ),
    '',
    isBlocked
      ? 'Not ready to publish. Settle the problems at /preview, and save the mapping.'
      : 'Ready to publish.',
  ];
  // A label must not be able to steer the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function section(title: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more`] : [];
  return ['', title, ...[...lines.slice(0, MOST_LISTED), ...more].map((line) => `  ${line}`)];
}

function sectorLines(hall: Hall): string[] {
  return hall.sectors.map((sector) => {
    const [start, end] = seatRangeOf(hall, sector);
    const floor = sector.floor && ` (floor ${sector.floor})`;
    return `${sector.name || '(no name)'}${floor}: ${counted(end - start, 'seat')} in ${counted(sector.rowCount, 'row')}`;
  });
}

function proposalLine({ mapping: { labels }, samples: [sample] }: Proposal, index: number): string {
  const rules = (['sector', 'row', 'seat'] as const).map(
    (part) => `${part} ${sample?.[part] ? `"${sample[part]}" ` : ''}from ${sourceOf(labels[part])}`,
  );
  return `${index + 1}. ${rules.join('; ')}`;
}

function sourceOf({ from, name, up, part }: LabelRule): string {
  const source = {
    attribute: name,
    title: 'the title',
    text: 'the text on it',
    'nearby-text': 'text nearby',
    colour: 'its colour',
    geometry: 'its position',
    none: 'nowhere',
  }[from];
  return `${part === undefined ? '' : 'a piece of '}${source}${up ? ' of a group' : ''}`;
}
