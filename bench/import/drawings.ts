import { draftOf, type Hall, type SeatDraft } from '../../scheme-engine/model/index.ts';

const COLOURS: Record<string, string> = {
  A: '#ff0000',
  B: '#ffa500',
  C: '#ffff00',
  D: '#00ff00',
  E: '#00ffff',
  F: '#0000ff',
};

/** A hall as each kind of SVG that venues bring. */
export const DRAWINGS: Record<string, (hall: Hall) => string> = {
  // Inkscape gives every element an id, and every shape its whole style.
  'Bil24 SVG': (hall) => {
    let id = 0;
    const title = (text: string): string => `<title id="title${id++}">${text}</title>`;
    const swatches = Object.entries(COLOURS).map(
      ([zone, fill]) => `<circle inkscape:label="#${zone}" r="9" fill="${fill}"/>`,
    );
    return drawing(
      hall,
      (sector, row, seats) =>
        `<g id="g${id++}" inkscape:label="#${sector}">${title(row)}\n${seats}</g>`,
      (seat) =>
        `<circle id="circle${id++}" ${disc(seat)} style="fill:${COLOURS[seat.zone]};fill-opacity:1;stroke:#000000;stroke-width:0.5">${title(seat.label)}</circle>`,
      `<g id="PriceCategory">${swatches.join('')}</g>`,
    );
  },
  'Labelled SVG': (hall) =>
    drawing(
      hall,
      (sector, row, seats) => `<g data-sector="${sector}" data-row="${row}">\n${seats}</g>`,
      (seat) =>
        `<circle class="seat" ${disc(seat)} fill="${COLOURS[seat.zone]}" data-seat="${seat.label}"/>`,
    ),
  'Bare SVG': (hall) =>
    drawing(
      hall,
      (_sector, _row, seats) => seats,
      (seat) => `<circle ${disc(seat)} fill="${COLOURS[seat.zone]}"/>`,
    ),
};

const disc = ({ x, y }: SeatDraft): string => `cx="${x.toFixed(3)}" cy="${y.toFixed(3)}" r="10"`;

function drawing(
  hall: Hall,
  drawRow: (sector: string, row: string, seats: string) => string,
  drawSeat: (seat: SeatDraft) => string,
  key = '',
): string {
  const rows = draftOf(hall).sectors.flatMap(({ name, rows: inSector }) =>
    inSector.map(({ label, seats }) => drawRow(name, label, seats.map(drawSeat).join('\n'))),
  );
  return hall.backdrop.replace(/<\/svg>$/, () => `${key}${rows.join('\n')}</svg>`);
}
