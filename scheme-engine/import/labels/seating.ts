import { joinLines } from '../../edit/join-rows.ts';
import type { Box } from '../../model/index.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { type Figure, otherPartsOf } from '../drawing/figure.ts';
import { attributeReader } from '../drawing/markup.ts';
import { guessBlocks, type SeatBlock } from '../layout/guess-blocks.ts';
import type { Places } from '../layout/point-grid.ts';
import { roomyRadius, type Spacing } from '../layout/spacing.ts';
import type { LabelRule } from '../mapping.ts';
import { keeping } from '../statistics.ts';
import type { Caption } from '../svg/captions.ts';
import type { SvgElement } from '../svg/tree.ts';
import { singleSpaced } from '../text.ts';
import { rowCaptions, sectorCaptions } from './nearby-text.ts';
import { pieceReader } from './pieces.ts';

/** A seat of a drawing, whose labels are filled in once the rules are chosen. */
export interface DrawnSeat {
  readonly x: number;
  readonly y: number;
  readonly figure: Figure;
  readonly index: number;
  readonly marks: number;
  sector: string;
  row: string;
  label: string;
  zone: string;
  isAtTable: boolean;
}

export type Part = 'sector' | 'row' | 'seat' | 'zone';
export type Reader = (seat: DrawnSeat) => string;

export interface Layout {
  /** The tables, if any, are the last block. */
  readonly blocks: readonly SeatBlock<DrawnSeat>[];
  /** Rows as they run on across aisles. */
  readonly lines: () => readonly (readonly DrawnSeat[])[];
}

interface Facts {
  readonly seats: readonly DrawnSeat[];
  readonly places: Places;
  readonly spacing: Spacing;
  readonly stage: Box | undefined;
  readonly tables: SeatBlock<DrawnSeat>;
  /** Those that are not on seats. */
  readonly captions: readonly Caption[];
  readonly printed: ReadonlyMap<Figure, string>;
  readonly colourOf: (shape: SvgElement) => string;
}

/** A drawing's seats and all that may label them. What takes long is worked out only if asked for. */
export class Seating {
  readonly facts: Facts;
  #layout: Layout | undefined;
  readonly #nearby = new Map<Part, readonly string[]>();

  constructor(facts: Facts) {
    this.facts = facts;
    for (const table of facts.tables) for (const seat of table) seat.isAtTable = true;
  }

  get layout(): Layout {
    return (this.#layout ??= this.layoutOf(this.facts.seats));
  }

  layoutOf(seats: readonly DrawnSeat[]): Layout {
    if (seats === this.facts.seats && this.#layout) return this.#layout;
    const { spacing, stage } = this.facts;
    const inRows = keeping(seats, (seat) => !seat.isAtTable);
    const places = inRows === this.facts.seats ? this.facts.places : inRows;
    const blocks = guessBlocks(inRows, spacing.usual, stage, places);
    const chosen = new Set(inRows === seats ? [] : seats.filter((seat) => seat.isAtTable));
    const tables = this.facts.tables.filter((table) => table.every((seat) => chosen.has(seat)));
    let lines: (readonly DrawnSeat[])[] | undefined;
    const layout = {
      blocks: tables.length > 0 ? [...blocks, tables] : blocks,
      lines: () => (lines ??= [...this.joined(blocks.flat()), ...tables]),
    };
    if (seats === this.facts.seats) this.#layout = layout;
    return layout;
  }

  joined(rows: SeatBlock<DrawnSeat>): (readonly DrawnSeat[])[] {
    return joinLines(rows, roomyRadius(this.facts.spacing));
  }

  /** Labels made from geometry depend on each other, so no one rule reads them. */
  readerOf(rule: LabelRule, part: Part): Reader {
    const whole = this.#wholeReader(rule, part);
    const cut = pieceReader(rule);
    const read: Reader = rule.part === undefined ? whole : (seat) => cut(whole(seat));
    const otherwise = rule.otherwise && this.readerOf(rule.otherwise, part);
    return otherwise ? (seat) => read(seat) || otherwise(seat) : read;
  }

  #wholeReader({ from, name = '', up = 0 }: LabelRule, part: Part): Reader {
    const { printed, colourOf, captions, spacing } = this.facts;
    switch (from) {
      case 'attribute':
        return elementReader(attributeReader(name), up);
      case 'title':
        return elementReader(({ title }) => singleSpaced(title), up);
      case 'text':
        return ({ figure }) => printed.get(figure) ?? '';
      case 'colour':
        return ({ figure }) => colourOf(figure.element);
      case 'nearby-text': {
        const read = part === 'sector' ? sectorCaptions : rowCaptions;
        const texts = this.#nearby.get(part) ?? read(this.layout, captions, spacing.usual);
        this.#nearby.set(part, texts);
        return ({ index }) => texts[index] ?? '';
      }
      case 'geometry':
      case 'none':
        return nothing;
    }
  }
}

const nothing: Reader = () => '';

/** Groups that lack the value are not counted, so that regrouping a drawing changes nothing. */
function elementReader(valueOf: (element: SvgElement) => string, up: number): Reader {
  if (up === 0) {
    return ({ figure }) =>
      valueOf(figure.element) || (otherPartsOf(figure).map(valueOf).find(Boolean) ?? '');
  }
  const above = rememberLast((parent: SvgElement | undefined) => {
    let left = up;
    for (let at = parent; at?.parent; at = at.parent) {
      const value = valueOf(at);
      if (value !== '' && --left === 0) return value;
    }
    return '';
  });
  return ({ figure }) => above(figure.element.parent);
}
