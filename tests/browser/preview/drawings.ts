const range = (count: number) => Array.from({ length: count }, (_, i) => i);

export const file = (name: string, text: string) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(text),
});

const svg = (name: string, width: number, height: number, shapes: string[]) =>
  file(
    name,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${shapes.join('\n')}</svg>`,
  );

const block = (left: number, top: number, rows: number, seats: number) =>
  range(rows).flatMap((row) =>
    range(seats).map(
      (seat) => `<circle cx="${left + 20 * seat}" cy="${top + 26 * row}" r="8" fill="#ccc"/>`,
    ),
  );

/**
 * No labels at all: a stage at the bottom, a pit before it, stalls on both sides of an aisle, a
 * balcony behind them, and a stool in the corner that is drawn like a seat.
 */
export const studio = ({ name = 'studio.svg', balconySeats = 8 } = {}) =>
  svg(name, 400, 440, [
    '<rect x="10" y="10" width="380" height="420" fill="none" stroke="#999"/>',
    '<rect x="110" y="370" width="180" height="45" fill="#ddd"/>',
    '<path d="M90 290h220l-20 60H110Z" fill="#eee" stroke="#999"/>',
    ...block(130, 50, 2, balconySeats),
    ...block(90, 170, 4, 5),
    ...block(230, 170, 4, 5),
    ...block(40, 400, 1, 1),
  ]);

/** Labelled twice over: by a hall-wide serial, and by the number on the chair. */
export const labelled = () =>
  svg(
    'labelled.svg',
    220,
    160,
    range(4).flatMap((row) =>
      range(8).map(
        (seat) =>
          `<circle cx="${40 + 20 * seat}" cy="${40 + 26 * row}" r="8" data-sector="Stalls" data-row="${row + 1}" data-seat="${seat + 1}" data-place="${8 - seat}"/>`,
      ),
    ),
  );

export const FAULTY_LIST = file(
  'faulty.csv',
  [
    'sector,row,seat,x,y',
    ...range(20).flatMap((row) =>
      range(40).map((seat) => {
        const label = row === 17 && seat === 30 ? 30 : seat + 1;
        return `Stalls,${row + 1},${label},${10 * seat},${12 * row}`;
      }),
    ),
  ].join('\n'),
);

/** Sectors without seats. */
export const SECTORS = svg(
  'sectors.svg',
  400,
  200,
  ['Left', 'Middle', 'Right'].map(
    (name, i) =>
      `<path data-section="${name}" d="M${20 + 125 * i} 30h${100 + 5 * i}v${140 - 20 * i}h-90Z" fill="#ccc"/>`,
  ),
);

export const CUT_SHORT = file('cut.svg', '<svg>\n<g>\n<circle cx="1" cy=');
