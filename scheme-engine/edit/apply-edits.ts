import {
  boxOfPoints,
  type HallDraft,
  joinBoxes,
  type RowDraft,
  SEAT_MARKS,
  type SeatDraft,
  type SectorDraft,
  type StandingDraft,
} from '../model/index.ts';
import { gridStep } from '../model/packed-seats.ts';
import type { Edit, EditOf, Where } from './edit.ts';
import { joinAcrossAisles } from './join-rows.ts';
import { changeRows, moveToSector } from './regroup.ts';
import { numberRows, numberSeats } from './renumber.ts';
import { changeSeats, chosenIn, coversArea, pointsOf, splitSector, spotOf } from './where.ts';

interface Replay {
  /** The edits made, as JSON. */
  readonly texts: readonly string[];
  readonly result: HallDraft;
  readonly idle: readonly number[];
}

/** Staff add one edit at a time, which should not cost as much as all the edits before it. */
const lastReplays = new WeakMap<HallDraft, Replay>();

/** Each edit sees the hall as the one before left it. One that names no place changes nothing. */
export const applyEdits = (draft: HallDraft, edits: readonly Edit[]): HallDraft =>
  replay(draft, edits).result;

/** The indexes of the edits that find no place, as happens when the plan has changed. */
export const idleEdits = (draft: HallDraft, edits: readonly Edit[]): readonly number[] =>
  replay(draft, edits).idle;

function replay(draft: HallDraft, edits: readonly Edit[]): Replay {
  const texts = edits.map((edit) => JSON.stringify(edit));
  const last = lastReplays.get(draft);
  const isStart = last?.texts.every((text, i) => text === texts[i]);
  const start = last && isStart ? last : { texts: [], result: draft, idle: [] };
  let { result } = start;
  const idle = [...start.idle];
  for (let i = start.texts.length; i < edits.length; i++) {
    const edit = edits[i];
    if ('where' in edit && !findsPlace(edit.where, result)) idle.push(i);
    else result = { ...result, ...changesOf(result, edit) };
  }
  const done = { texts, result, idle };
  lastReplays.set(draft, done);
  return done;
}

const touches = (where: Where, sector: SectorDraft): boolean =>
  sector.rows.some((row) => chosenIn(where, sector, row).length > 0);

const findsPlace = (where: Where, { sectors, standing }: HallDraft): boolean =>
  sectors.some((sector) => touches(where, sector)) ||
  standing.some((area) => coversArea(where, area));

function changesOf(draft: HallDraft, edit: Edit): Partial<HallDraft> {
  const { sectors, standing, stage } = draft;
  const eachSeat = (where: Where, change: (seat: SeatDraft) => SeatDraft): SectorDraft[] =>
    sectors.map((sector) => changeSeats(sector, where, change));
  const eachArea = (where: Where, change: Partial<StandingDraft>): StandingDraft[] =>
    standing.map((area) => (coversArea(where, area) ? { ...area, ...change } : area));

  switch (edit.do) {
    case 'set-sector':
      return {
        sectors: moveToSector(sectors, edit.where, edit.name),
        standing: eachArea(edit.where, { name: edit.name }),
      };
    case 'set-row': {
      const rename = (rows: readonly RowDraft[]): RowDraft[] =>
        rows.map((row) => ({ ...row, label: edit.name }));
      return { sectors: sectors.map((sector) => changeRows(sector, edit.where, rename)) };
    }
    case 'set-seat':
      return { sectors: eachSeat(edit.where, (seat) => ({ ...seat, label: edit.name })) };
    case 'set-zone':
      return {
        sectors: eachSeat(edit.where, (seat) => ({ ...seat, zone: edit.name })),
        standing: eachArea(edit.where, { zone: edit.name }),
      };
    case 'set-floor':
      // A floor belongs to a whole sector.
      return {
        sectors: sectors.map((s) => (touches(edit.where, s) ? { ...s, floor: edit.name } : s)),
        standing: eachArea(edit.where, { floor: edit.name }),
      };
    case 'set-capacity':
      return { standing: eachArea(edit.where, { capacity: edit.capacity }) };
    case 'merge':
      return { sectors: moveToSector(sectors, edit.where, edit.name, (r) => merged(r, draft)) };
    case 'number-rows': {
      const renumber = (rows: readonly RowDraft[]): RowDraft[] => numberRows(rows, edit, stage);
      return { sectors: sectors.map((sector) => changeRows(sector, edit.where, renumber)) };
    }
    case 'number-seats':
      return { sectors: sectors.map((sector) => numberSeats(sector, edit, stage)) };
    case 'mark':
      return { sectors: eachSeat(edit.where, (seat) => marked(seat, edit)) };
    case 'remove':
      return {
        sectors: sectors.map((s) => ({ ...s, rows: splitSector(edit.where, s).rest })),
        standing: standing.filter((area) => !coversArea(edit.where, area)),
      };
    case 'unstack':
      return { sectors: unstacked(draft) };
    case 'add-standing': {
      const { name, capacity, outline } = edit;
      return {
        standing: [...standing, { name, capacity, zone: name, outline: pointsOf(outline) }],
      };
    }
    case 'set-stage': {
      const box = edit.outline && boxOfPoints(pointsOf(edit.outline));
      return { stage: box, home: draft.home && joinBoxes(draft.home, box ?? draft.home) };
    }
  }
}

function merged(
  pieces: readonly RowDraft[],
  { seatRadius, stage }: HallDraft,
): readonly RowDraft[] {
  const joined = joinAcrossAisles(pieces, seatRadius);
  const rows = numberRows(joined, { order: 'from-front', start: '1' }, stage);
  return numberSeats({ name: '', rows }, { where: [{}], order: 'from-left', start: '1' }, stage)
    .rows;
}

function marked(seat: SeatDraft, { mark, on }: EditOf<'mark'>): SeatDraft {
  const marks = seat.marks ?? 0;
  return { ...seat, marks: on ? marks | SEAT_MARKS[mark] : marks & ~SEAT_MARKS[mark] };
}

function unstacked({ sectors, seatRadius }: HallDraft): SectorDraft[] {
  const step = gridStep(seatRadius);
  const spots = new Set<number>();
  const isFirst = (seat: SeatDraft): boolean => spots.size < spots.add(spotOf(seat, step)).size;
  return sectors.map((sector) => ({
    ...sector,
    rows: sector.rows.map((row) => ({ ...row, seats: row.seats.filter(isFirst) })),
  }));
}
